import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientBase } from 'pg';
import { inLongTransaction } from './pool.ts';

/** Prisma's own table, so that its tools understand the database. */
export const HISTORY_TABLE = '_prisma_migrations';

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

type Applied = Omit<Migration, 'sql'>;

export function readMigrations(folder: string): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

export async function appliedMigrations(client: ClientBase): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(
    `SELECT migration_name AS name, checksum FROM ${HISTORY_TABLE} WHERE rolled_back_at IS NULL ORDER BY name`,
  );
  return rows;
}

/** Our own copies of the migrations that a database or a backup has had. Throws if it has had others. */
export function matchMigrations(own: Migration[], had: Applied[], holder: 'database' | 'backup'): Migration[] {
  return had.map(({ name, checksum }) => {
    const match = own.find((migration) => migration.name === name);
    if (!match)
      throw new Error(`The ${holder} is from a newer Spinneret (it has migration ${name}); upgrade this one.`);
    if (match.checksum !== checksum)
      throw new Error(`The ${holder}'s migration ${name} differs from this Spinneret's.`);
    return match;
  });
}

/** Nodes that start together take turns, and so does a restore. */
export async function lockMigrations(client: ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
}

/** Postgres would refuse a name in another script only when a player chose it. SQL_ASCII stores any bytes. */
async function checkEncoding(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ name: string }>('SELECT getdatabaseencoding() AS name');
  const encoding = rows[0]?.name;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Error(`The database's encoding is ${encoding}. Make one with ENCODING 'UTF8'.`);
}

/** Applies those that are missing, in the caller's transaction and under the caller's lock. */
export async function applyMigrations(client: ClientBase, migrations: Migration[]): Promise<void> {
  await client.query(CREATE_HISTORY);
  const applied = matchMigrations(migrations, await appliedMigrations(client), 'database');
  if (applied.length === 0) await checkEncoding(client);
  for (const { name, sql, checksum } of migrations.filter((migration) => !applied.includes(migration))) {
    await client.query(sql);
    await client.query(
      `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** Applies what is missing, all or nothing. */
export function migrate(client: ClientBase, folder: string): Promise<void> {
  return inLongTransaction(client, async () => {
    await lockMigrations(client);
    await applyMigrations(client, readMigrations(folder));
  });
}
