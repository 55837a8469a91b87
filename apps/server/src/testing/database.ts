import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import manifest from '../../../../package.json' with { type: 'json' };
import { PATHS } from '../platform/paths.ts';
import { hashOf, randomId } from '../platform/random.ts';

export interface TestDatabase {
  /** The settings that name it. */
  environment: { DATABASE_URL?: string; DATA_DIR: string };
  remove(): Promise<void>;
}

/** Spares Node optimising the embedded database's WebAssembly, which costs more than a short run wins back. */
export const QUICK_START = '--liftoff-only';

/** Every commit is flushed, which costs a disk milliseconds and memory nothing. */
function roomForDatabases(): string {
  const memory = existsSync('/dev/shm') ? statfsSync('/dev/shm') : undefined;
  return memory && memory.bavail * memory.bsize > 2 ** 31 ? '/dev/shm' : tmpdir();
}

type Contents = 'empty' | 'tables';

/** Making an embedded database takes seconds, so tests copy one that serves every checkout with these migrations. */
async function template(contents: Contents): Promise<string> {
  const migrations = contents === 'tables' ? readdirSync(PATHS.migrations) : [];
  const sql = migrations.map((name) => readFileSync(join(PATHS.migrations, name, 'migration.sql')));
  const cache = join(tmpdir(), `spinneret-templates-${hashOf(homedir()).slice(0, 8)}`);
  const folder = join(cache, hashOf([manifest.dependencies['@electric-sql/pglite'], ...sql].join()));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const fresh = mkdtempSync(join(cache, 'fresh-'));
  if (contents === 'tables') cpSync(await template('empty'), fresh, { recursive: true });
  // Loaded only here, since the browser tests otherwise need none of the server's source.
  const { openPool } = await import('../platform/database/pool.ts');
  const { migrate } = await import('../platform/database/migrate.ts');
  const opened = await openPool({ DATA_DIR: fresh });
  try {
    if (contents === 'tables') await opened.use((client) => migrate(client, PATHS.migrations));
  } finally {
    await opened.close();
  }
  try {
    renameSync(fresh, folder);
  } catch {
    // Another test file got there first.
    rmSync(fresh, { recursive: true });
  }
  return folder;
}

async function administer(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/**
 * A new database: on the server at TEST_DATABASE_URL if that is set, and embedded otherwise.
 * An embedded one has its tables already, unless it is asked for empty, as a restore needs it.
 */
export async function createTestDatabase(
  server = process.env.TEST_DATABASE_URL,
  contents: Contents = 'tables',
): Promise<TestDatabase> {
  const DATA_DIR = mkdtempSync(join(roomForDatabases(), 'spinneret-test-'));
  const removeFolder = async () => rmSync(DATA_DIR, { recursive: true, force: true });
  if (!server) {
    cpSync(await template(contents), DATA_DIR, { recursive: true });
    return { environment: { DATA_DIR }, remove: removeFolder };
  }
  const name = `test_${randomId()}`;
  await administer(server, `CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    environment: { DATA_DIR, DATABASE_URL: url.href },
    remove: () => administer(server, `DROP DATABASE ${name} WITH (FORCE)`).then(removeFolder),
  };
}
