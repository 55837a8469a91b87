import { PrismaPg } from '@prisma/adapter-pg';
import type { Pool } from 'pg';
import { PATHS } from '../paths.ts';
import type { Lock, Queries } from './direct.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { type DatabaseSettings, type OpenPool, cutSilentConnections, openPool } from './pool.ts';

export type Database = PrismaClient;

/** The embedded database has one connection: inside a transaction, a query on the `Database` would wait for ever. */
export type Transaction = Prisma.TransactionClient;

export interface OpenDatabase {
  database: Database;
  pool: Pool;
  close(): Promise<void>;
}

/** Brings the tables up to date, and gives the client that reads them. */
export async function prepareDatabase(opened: OpenPool): Promise<Database> {
  const schema = await opened.use(async (client) => {
    await migrate(client, PATHS.migrations);
    const { rows } = await client.query<{ name: string }>('SELECT current_schema() AS name');
    return rows[0]?.name;
  });
  return new PrismaClient({
    // Prisma would look in `public`, and not where the role's search path has put the tables.
    adapter: new PrismaPg(opened.pool, { schema }),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
}

/** Opens a Postgres server if one is named, and the embedded one otherwise, and brings it up to date. */
export async function openDatabase(
  settings: DatabaseSettings,
  beforeMigrating?: (opened: OpenPool) => Promise<void>,
): Promise<OpenDatabase> {
  const opened = await openPool(settings);
  try {
    await beforeMigrating?.(opened);
    const database = await prepareDatabase(opened);
    if (settings.DATABASE_URL) cutSilentConnections(opened.pool);
    return { database, pool: opened.pool, close: () => database.$disconnect().then(() => opened.close()) };
  } catch (error) {
    await opened.close();
    throw error;
  }
}

/** When this installation was first started, which may be now. */
export async function serviceBeganAt(database: Database, now: number): Promise<Date> {
  const service = await database.service.findFirst();
  if (service) return service.beganAt;
  await database.service.createMany({ data: { id: 1, beganAt: new Date(now) }, skipDuplicates: true });
  return serviceBeganAt(database, now);
}

/** Throws unless the database takes writes. */
export async function checkWritable(database: Database): Promise<void> {
  await database.$executeRaw`UPDATE service SET id = id WHERE false`;
}

/** Holds a named lock until the transaction ends. */
export async function lock(transaction: Queries, ...name: Lock): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name.join(':')}, 0))`;
}
