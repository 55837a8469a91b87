// Runs a command with TEST_DATABASE_URL naming a throwaway Postgres. usage: with-postgres.ts COMMAND [ARGUMENT]…
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.ts';

const [command, ...parameters] = process.argv.slice(2);
if (!command) throw new Error('Name a command to run.');

const postgres = await startPostgres({ fsync: 'off', max_connections: '300' });
try {
  const child = spawn(command, parameters, {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [status] = (await once(child, 'exit')) as [number | null];
  process.exitCode = status ?? 1;
} finally {
  await postgres.close();
}
