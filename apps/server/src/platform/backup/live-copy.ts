// A snapshot would hold the embedded database's one connection, and so every move, until its last row was read.
// Its files are copied instead, as it runs, and the copy recovers from its write-ahead log as it would after a crash.
import { copyFile, mkdir, readFile, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { embeddedFolder } from '../database/embedded.ts';
import { partialName } from './partial.ts';
import { requireRoom } from './room.ts';

const LOG = 'pg_wal';
/** Says where in the log a recovery begins. Each checkpoint changes it, and then drops the log before that. */
const CONTROL = 'global/pg_control';
const TRIES = 3;

/** The database may remove a file at any moment, and its log says so. */
function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function sizeOf(folder: string): Promise<number> {
  let size = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    size += (await stat(join(folder, name)).catch(ignoreMissing))?.size ?? 0;
  }
  return size;
}

async function copyFolder(from: string, to: string, signal?: AbortSignal): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  const entries = await readdir(from, { withFileTypes: true });
  // The log comes last, so that it holds every change that any copied page has.
  for (const entry of entries.toSorted((a, b) => Number(a.name === LOG) - Number(b.name === LOG))) {
    signal?.throwIfAborted();
    const paths = [join(from, entry.name), join(to, entry.name)] as const;
    await (entry.isDirectory() ? copyFolder(...paths, signal) : copyFile(...paths)).catch(ignoreMissing);
  }
}

/** Lends a data folder of its own, with all that was committed in this one before the call. */
export async function withLiveCopy<Value>(
  dataFolder: string,
  work: (copy: string) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const from = embeddedFolder(dataFolder);
  for (let tries = 0; tries < TRIES; tries++) {
    await requireRoom(dataFolder, await sizeOf(from));
    const copy = partialName(join(dataFolder, 'copy'));
    try {
      const control = await readFile(join(from, CONTROL));
      await copyFolder(from, embeddedFolder(copy), signal);
      if (control.equals(await readFile(join(from, CONTROL)))) return await work(copy);
    } finally {
      await rm(copy, { recursive: true, force: true });
    }
  }
  throw new Error('The embedded database is too large to copy between two checkpoints. Back it up with serve stopped.');
}
