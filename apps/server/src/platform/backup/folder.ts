// The folder of the backups that make themselves.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { listTables } from '../database/existing.ts';
import { HISTORY_TABLE, appliedMigrations, readMigrations } from '../database/migrate.ts';
import type { DatabaseSettings, OpenPool } from '../database/pool.ts';
import { PATHS } from '../paths.ts';
import type { Settings } from '../settings.ts';
import { addDays, dateOf } from '../time.ts';
import { writeSnapshot } from './backup.ts';
import { removeAbandoned, writeWhole } from './partial.ts';
import { requireRoom } from './room.ts';

export type BackupSettings = DatabaseSettings & Pick<Settings, 'BACKUP_DIR'>;

/** The privacy page promises this. */
const DAYS_KEPT = 7;
const OWN_NAME = /^\d{4}-\d\d-\d\d-(nightly|before-\d+)\.jsonl\.gz$/;

function folderOf({ BACKUP_DIR, DATA_DIR }: BackupSettings): string {
  return resolve(BACKUP_DIR ?? join(DATA_DIR, 'backups'));
}

/** Stops before the disk is full. It takes the place of a backup with the same name. */
export async function addBackup(
  settings: BackupSettings,
  name: string,
  write: (output: Writable) => Promise<unknown>,
): Promise<void> {
  const folder = folderOf(settings);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  async function* whileRoom(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) yield await requireRoom(folder, chunk.length).then(() => chunk);
  }
  await writeWhole(join(folder, `${name}.jsonl.gz`), async (output) => {
    const passage = new PassThrough();
    const written = write(passage).catch((error: Error) => void passage.destroy(error));
    await pipeline(passage, whileRoom, output).finally(() => written);
  });
}

/** Tells whether it took one. Only the embedded database gets it, since no other node can be using that. */
export async function backUpBeforeMigrating(opened: OpenPool, settings: BackupSettings, now: number): Promise<boolean> {
  if (settings.DATABASE_URL || !(await opened.use(listTables)).includes(HISTORY_TABLE)) return false;
  const applied = await opened.use(appliedMigrations);
  const next = readMigrations(PATHS.migrations).find(({ name }) => !applied.some((each) => each.name === name));
  if (!next) return false;
  const name = `${dateOf(now)}-before-${next.name.split('_')[0]}`;
  await addBackup(settings, name, (output) => writeSnapshot(opened, output));
  return true;
}

/** The latest backup stays, however old. Files that the host has put there are left alone. */
export async function removeOldBackups(settings: BackupSettings, now: number): Promise<void> {
  const folder = folderOf(settings);
  const names = (existsSync(folder) ? await readdir(folder) : []).filter((name) => OWN_NAME.test(name)).sort();
  const firstKept = addDays(dateOf(now), 1 - DAYS_KEPT);
  for (const name of names.slice(0, -1)) if (name < firstKept) await rm(join(folder, name), { force: true });
  for (const each of [folder, settings.DATA_DIR].filter(existsSync)) await removeAbandoned(each);
}
