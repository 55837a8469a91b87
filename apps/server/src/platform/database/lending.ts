// One process at a time opens the embedded database. A server lends its one connection to the host's commands.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type Socket, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import type { Pool, PoolConfig } from 'pg';
import { SECOND } from '../time.ts';
import { OWN_PORT, configOf, socketOf } from './embedded.ts';
import { findHolder } from './folder-lock.ts';

const GUEST_PORT = OWN_PORT + 1;
/** Every move waits during a loan, so a command that hangs is cut off, and its transaction is rolled back. */
const LOAN_LIMIT = 5 * SECOND;

/** PGlite has one session, and would mix up the statements of two clients. So the server's own stays idle meanwhile. */
async function lend(pool: Pool, guest: Socket, socketFolder: string): Promise<void> {
  const idle = await pool.connect();
  const database = connect(socketOf(socketFolder, OWN_PORT));
  await pipeline(guest, database, guest, { signal: AbortSignal.timeout(LOAN_LIMIT) }).finally(() => idle.release());
}

/** Listens in the database's socket folder, which only the server's user can open. Gives the way to stop. */
export async function lendConnection(pool: Pool): Promise<() => void> {
  const socketFolder = pool.options.host!;
  const server = createServer((guest) => {
    const drop = (): void => void guest.destroy();
    lend(pool, guest.on('error', drop), socketFolder).then(drop, drop);
  });
  await once(server.listen(socketOf(socketFolder, GUEST_PORT)), 'listening');
  return () => void server.close();
}

/** The way to the server that runs on a data folder, if one does. Each use of the connection is a loan of its own. */
export async function findLender(dataFolder: string): Promise<PoolConfig | undefined> {
  const socketFolder = await findHolder(dataFolder);
  if (!socketFolder || !existsSync(socketOf(socketFolder, GUEST_PORT))) return undefined;
  return { ...configOf(socketFolder, GUEST_PORT), maxUses: 1 };
}
