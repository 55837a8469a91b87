import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { unprivilegedUser } from './postgres.ts';
import { LOOPBACK, Program, findProgram, freePort, isListening, temporaryFolder } from './program.ts';

export interface PgBouncer {
  port: number;
  /** Runs a command on its console. */
  command(text: string): Promise<void>;
  close(): Promise<void>;
}

/** Starts PgBouncer in front of a Postgres on loopback. Its settings are the defaults, but for those given. */
export async function startPgBouncer(postgresPort: number, settings: Record<string, string> = {}): Promise<PgBouncer> {
  const folder = temporaryFolder('pgbouncer');
  chmodSync(folder, 0o755);
  const port = await freePort();
  const all = {
    listen_addr: LOOPBACK,
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'any',
    admin_users: 'postgres',
    ...settings,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
  const databases = `* = host=${LOOPBACK} port=${postgresPort} user=postgres`;
  const configuration = join(folder, 'pgbouncer.ini');
  writeFileSync(configuration, ['[databases]', databases, '[pgbouncer]', ...lines, ''].join('\n'));
  const program = new Program({
    file: findProgram('pgbouncer', 'pgbouncer'),
    parameters: [configuration],
    options: { ...unprivilegedUser(), cwd: folder },
    isReady: () => isListening(port),
    stopSignal: 'SIGKILL',
  });
  await program.start();
  return {
    port,
    async command(text) {
      const client = new pg.Client(`postgres://postgres@${LOOPBACK}:${port}/pgbouncer`);
      await client.connect();
      await client.query(text).finally(() => client.end());
    },
    async close() {
      await program.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
