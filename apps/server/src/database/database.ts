import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PATHS } from '../paths.ts';
import type { Settings } from '../settings.ts';
import { startEmbedded } from './embedded.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';

export type Database = PrismaClient;

/** The embedded database has one connection: inside a transaction, a query on the `Database` would wait for ever. */
export type Transaction = Prisma.TransactionClient;

export interface OpenDatabase {
  database: Database;
  close(): Promise<void>;
}

async function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database at DATABASE_URL cannot be reached: ${message || code}.`, { cause: error });
  }
}

/** Opens a Postgres server if one is named, and the embedded one otherwise, and brings it up to date. */
export async function openDatabase(settings: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>): Promise<OpenDatabase> {
  const embedded = settings.DATABASE_URL ? undefined : await startEmbedded(settings.DATA_DIR);
  const pool = new pg.Pool(
    embedded?.config ?? { connectionString: settings.DATABASE_URL, connectionTimeoutMillis: 10_000, keepAlive: true },
  );
  // A broken connection fails its query, if it has one, and is replaced. The event itself needs no answer.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const database = new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
  const close = async (): Promise<void> => {
    await database.$disconnect();
    await pool.end();
    await embedded?.stop();
  };
  try {
    const client = await connect(pool);
    await migrate(client, PATHS.migrations).finally(() => client.release());
  } catch (error) {
    await close();
    throw error;
  }
  return { database, close };
}

/** Holds a named lock until the transaction ends. To avoid deadlock, take them in this order: race, deal, player. */
export async function lock(transaction: Transaction, kind: 'race' | 'deal' | 'player', id: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`${kind}:${id}`}, 0))`;
}
