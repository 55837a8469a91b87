import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import pg from 'pg';
import { LOOPBACK, Program, findProgram, freePort, temporaryFolder } from './program.ts';

export interface Postgres {
  /** Of the database `postgres`, as a superuser. */
  url: string;
  port: number;
  /** Its data folder, which also holds its socket file. */
  folder: string;
  program: Program;
  query<Row extends object>(sql: string, values?: unknown[], database?: string): Promise<Row[]>;
  /** Stops it and removes its files. */
  close(): Promise<void>;
}

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = versions.map((version) => `${DEBIAN_FOLDER}/${version}/bin`);
  return findProgram(name, 'postgresql', folders);
}

/** Postgres and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Starts a new, empty Postgres server. Its settings are the defaults, but for those given. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<Postgres> {
  const folder = temporaryFolder('postgres');
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  await promisify(execFile)(
    postgresProgram('initdb'),
    ['--pgdata', folder, '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'],
    options,
  );

  const port = await freePort();
  const url = `postgres://postgres@${LOOPBACK}:${port}/postgres`;
  async function query<Row extends object>(sql: string, values?: unknown[], database = 'postgres'): Promise<Row[]> {
    const client = new pg.Client(new URL(database, url).href).on('error', () => undefined);
    await client.connect();
    return (await client.query<Row>(sql, values).finally(() => client.end())).rows;
  }
  const all = { listen_addresses: LOOPBACK, port, unix_socket_directories: folder, ...settings };
  const program = new Program({
    file: postgresProgram('postgres'),
    parameters: ['-D', folder, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    options,
    isReady: () => query('SELECT 1').then(() => true),
    // An immediate shutdown: to Postgres it is a crash, and the next start recovers from the log.
    stopSignal: 'SIGQUIT',
  });
  await program.start();
  return {
    url,
    port,
    folder,
    program,
    query,
    async close() {
      await program.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
