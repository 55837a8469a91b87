import type pg from 'pg';
import type { Settings } from '../settings.ts';
import { SECOND } from '../time.ts';
import { type EmbeddedDatabase, startEmbedded } from './embedded.ts';
import { Pool } from './faults.ts';
import { findLender } from './lending.ts';
import { unreachable, withRemedy } from './remedies.ts';

export type DatabaseSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

export interface OpenPool {
  pool: pg.Pool;
  /** Lends one connection for a piece of work. */
  use<Value>(work: (client: pg.ClientBase) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

const SILENCE_LIMIT = 15 * SECOND;
const CONNECTION_LIMIT = 10 * SECOND;

/** What the code relies on, whatever the server's defaults. PgBouncer would refuse these as start-up parameters. */
const SESSION = {
  // Prisma reads no other form of a time.
  DateStyle: 'ISO',
  TimeZone: 'UTC',
  // What is read after taking a lock must include what its last holder wrote.
  default_transaction_isolation: 'read committed',
  // Frees the locks of a node whose machine has vanished.
  idle_in_transaction_session_timeout: 2 * SILENCE_LIMIT,
};

// A broken connection fails its query, if it has one, and is replaced. The event itself needs no answer.
const ignore = (): void => undefined;

async function beginSession(client: pg.ClientBase): Promise<void> {
  const statements = Object.entries(SESSION).map(([name, value]) => `SET ${name} = '${value}'`);
  // A pooler lets a client in while Postgres is away, and then holds its first query.
  const query = { text: statements.join('; '), query_timeout: CONNECTION_LIMIT };
  await client.on('error', ignore).query(query);
}

/** The driver checks the certificate in these modes too, but prints a long warning that it will stop doing so. */
function withCheckedCertificate(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
}

function serverConfig(url = ''): pg.PoolConfig {
  return {
    connectionString: withCheckedCertificate(url),
    connectionTimeoutMillis: CONNECTION_LIMIT,
    keepAlive: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its type says not.
    onConnect: beginSession,
  };
}

async function connect(pool: pg.Pool, { DATABASE_URL, DATA_DIR }: DatabaseSettings): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (cause) {
    if (DATABASE_URL) throw unreachable(cause);
    throw new Error(`The data folder ${DATA_DIR} is in use by another Spinneret, which does not answer.`, { cause });
  }
}

/** Opens a Postgres server if one is named, and the embedded one otherwise, and leaves its tables as they are. */
export async function openPool(settings: DatabaseSettings): Promise<OpenPool> {
  return poolOn(settings, settings.DATABASE_URL ? undefined : await startEmbedded(settings.DATA_DIR));
}

/** As `openPool`, but it goes through the server that has the embedded database open, if one has. */
export async function openOrBorrowPool(settings: DatabaseSettings): Promise<OpenPool> {
  const config = settings.DATABASE_URL ? undefined : await findLender(settings.DATA_DIR);
  if (!config) return openPool(settings);
  // A suspended server still accepts connections.
  return poolOn(settings, { config: { ...config, connectionTimeoutMillis: CONNECTION_LIMIT } });
}

function poolOn(settings: DatabaseSettings, embedded?: Partial<EmbeddedDatabase>): OpenPool {
  const pool = new Pool(embedded?.config ?? serverConfig(settings.DATABASE_URL));
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return {
    pool,
    async use(work) {
      const client = await connect(pool, settings);
      try {
        return await work(client);
      } catch (error) {
        throw embedded ? error : withRemedy(error);
      } finally {
        client.release();
      }
    },
    async close() {
      await pool.end();
      await embedded?.stop?.();
    },
  };
}

/**
 * A server that vanishes closes no connection, and every move would wait behind the commit that it never answers.
 * The driver's `query_timeout` is no cure: it would put a connection back in the pool with its transaction open.
 */
export function cutSilentConnections(pool: pg.Pool): void {
  const stops = new WeakMap<pg.PoolClient, () => void>();
  pool.on('acquire', (client) => {
    const timer = setTimeout(() => void client.end(), SILENCE_LIMIT);
    const answered = (): void => void timer.refresh();
    client.on('drain', answered);
    stops.set(client, () => (clearTimeout(timer), client.off('drain', answered)));
  });
  pool.on('release', (_error, client) => stops.get(client)?.());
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
