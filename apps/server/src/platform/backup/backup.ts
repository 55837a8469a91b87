import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { ClientBase } from 'pg';
import type { z } from 'zod';
import { listDataTables, withExistingPool } from '../database/existing.ts';
import { findHolder } from '../database/folder-lock.ts';
import { appliedMigrations } from '../database/migrate.ts';
import { type DatabaseSettings, type OpenPool, inLongTransaction } from '../database/pool.ts';
import { type Counts, FORMAT, VERSION, type footer, type header } from './backup-format.ts';
import { withLiveCopy } from './live-copy.ts';

const BATCH_ROWS = 1000;
/** In characters. A row may hold a whole game, and a restore refuses a line of 64 million. */
const LINE_LENGTH = 1_000_000;
const SNAPSHOT = 'ISOLATION LEVEL REPEATABLE READ READ ONLY';

function* inLines(rows: string[]): Generator<string[]> {
  let [from, length] = [0, 0];
  for (const [index, row] of rows.entries()) {
    length += row.length;
    if (length < LINE_LENGTH && index < rows.length - 1) continue;
    yield rows.slice(from, index + 1);
    [from, length] = [index + 1, 0];
  }
}

async function* linesOf(client: ClientBase, counts: Counts): AsyncGenerator<string> {
  const tables = await listDataTables(client);
  const quoted = (table: string): string => client.escapeIdentifier(table);
  // Holds a migration back until the end, and nothing else.
  await client.query(`LOCK TABLE ${tables.map(quoted).join(', ')} IN ACCESS SHARE MODE`);
  const migrations = await appliedMigrations(client);
  const first: z.infer<typeof header> = {
    format: FORMAT,
    version: VERSION,
    takenAt: new Date().toISOString(),
    migrations,
  };
  yield `${JSON.stringify(first)}\n`;

  const hash = createHash('sha256');
  for (const table of tables) {
    let count = 0;
    // Postgres writes the JSON and later reads it, so no value is rounded on the way.
    await client.query(`DECLARE batch NO SCROLL CURSOR FOR SELECT to_json(each)::text FROM ${quoted(table)} AS each`);
    for (;;) {
      const { rows } = await client.query<[string]>({ text: `FETCH ${BATCH_ROWS} FROM batch`, rowMode: 'array' });
      if (rows.length === 0) break;
      count += rows.length;
      for (const some of inLines(rows.flat())) {
        const line = `{"table":${JSON.stringify(table)},"rows":[${some.join(',')}]}`;
        hash.update(line);
        yield `${line}\n`;
      }
    }
    await client.query('CLOSE batch');
    counts[table] = count;
  }

  const { rows } = await client.query<[string, string]>({
    text: `SELECT sequencename, last_value::text FROM pg_sequences
           WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
    rowMode: 'array',
  });
  const last: z.infer<typeof footer> = { counts, checksum: hash.digest('hex'), sequences: Object.fromEntries(rows) };
  yield `${JSON.stringify(last)}\n`;
}

/** Holds one connection until the last row has been written. */
export async function writeSnapshot(opened: OpenPool, output: Writable, signal?: AbortSignal): Promise<Counts> {
  const counts: Counts = {};
  await opened.use((client) =>
    inLongTransaction(client, () => pipeline(linesOf(client, counts), createGzip(), output, { signal }), SNAPSHOT),
  );
  return counts;
}

/** Writes the whole database as it stood at one moment, while play goes on. It changes nothing, and does not migrate. */
export async function backUp(settings: DatabaseSettings, output: Writable, signal?: AbortSignal): Promise<Counts> {
  const { DATABASE_URL, DATA_DIR } = settings;
  const write = (source: DatabaseSettings): Promise<Counts> =>
    withExistingPool(source, (opened) => writeSnapshot(opened, output, signal));
  if (DATABASE_URL || !(await findHolder(DATA_DIR))) return write(settings);
  return withLiveCopy(DATA_DIR, (copy) => write({ DATA_DIR: copy }), signal);
}
