import type { Socket } from 'node:net';
import pg from 'pg';
import type { Settings } from '../settings.ts';
import { SECOND } from '../time.ts';
import { startEmbedded } from './embedded.ts';

export type DatabaseSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

export interface OpenPool {
  pool: pg.Pool;
  /** Lends one connection for a piece of work. */
  use<Value>(work: (client: pg.ClientBase) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

const SILENCE_LIMIT = 15 * SECOND;

async function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database at DATABASE_URL cannot be reached: ${message || code}.`, { cause: error });
  }
}

/** Opens a Postgres server if one is named, and the embedded one otherwise, and leaves its tables as they are. */
export async function openPool(settings: DatabaseSettings): Promise<OpenPool> {
  const embedded = settings.DATABASE_URL ? undefined : await startEmbedded(settings.DATA_DIR);
  const pool = new pg.Pool(
    embedded?.config ?? {
      connectionString: settings.DATABASE_URL,
      connectionTimeoutMillis: 10 * SECOND,
      keepAlive: true,
      // Frees the locks of a node whose machine has vanished.
      idle_in_transaction_session_timeout: 2 * SILENCE_LIMIT,
    },
  );
  // A broken connection fails its query, if it has one, and is replaced. The event itself needs no answer.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return {
    pool,
    async use(work) {
      const client = await connect(pool);
      return work(client).finally(() => client.release());
    },
    async close() {
      await pool.end();
      await embedded?.stop();
    },
  };
}

/**
 * A server that vanishes closes no connection, and every move would wait behind the commit that it never answers.
 * The driver's `query_timeout` is no cure: it would put a connection back in the pool with its transaction open.
 */
export function cutSilentConnections(pool: pg.Pool): void {
  const socketOf = (client: pg.PoolClient): Socket => (client as unknown as pg.Client).connection.stream as Socket;
  function cut(this: Socket): void {
    this.destroy();
  }
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_LIMIT, cut));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0, cut));
}

/** All or nothing, for work that may take as long as it needs. */
export async function inLongTransaction<Value>(
  client: pg.ClientBase,
  work: () => Promise<Value>,
  mode = '',
): Promise<Value> {
  await client.query(
    `BEGIN ${mode}; SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0`,
  );
  try {
    const value = await work();
    await client.query('COMMIT');
    return value;
  } catch (error) {
    // On a lost connection this fails too, and would hide the cause.
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
