import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ClientBase } from 'pg';
import { embeddedFolder } from './embedded.ts';
import { HISTORY_TABLE } from './migrate.ts';
import { type DatabaseSettings, type OpenPool, openOrBorrowPool } from './pool.ts';

export function nameOf({ DATABASE_URL, DATA_DIR }: DatabaseSettings): string {
  return DATABASE_URL ? 'The database at DATABASE_URL' : `The data folder ${resolve(DATA_DIR)}`;
}

export async function listTables(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename',
  );
  return rows.map(({ name }) => name);
}

/** The tables that a backup holds. The two others are filled by migrating and by starting a node. */
export async function listDataTables(client: ClientBase): Promise<string[]> {
  return (await listTables(client)).filter((table) => table !== HISTORY_TABLE && table !== 'shared_assets');
}

/** A mistyped folder or address must be an error, and not a new, empty database. */
export async function withExistingPool<Value>(
  settings: DatabaseSettings,
  work: (opened: OpenPool) => Promise<Value>,
): Promise<Value> {
  const missing = new Error(`${nameOf(settings)} holds no Spinneret data. Check --data-dir and DATABASE_URL.`);
  if (!settings.DATABASE_URL && !existsSync(embeddedFolder(settings.DATA_DIR))) throw missing;
  const opened = await openOrBorrowPool(settings);
  try {
    if (!(await opened.use(listTables)).includes(HISTORY_TABLE)) throw missing;
    return await work(opened);
  } finally {
    await opened.close();
  }
}
