import { randomBytes } from 'node:crypto';
import { open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { renameDurably } from '../flush.ts';
import { HOUR } from '../time.ts';

const PARTIAL = /\.[0-9a-f]{12}\.partial$/;
const ABANDONED_AFTER = 6 * HOUR;

/** A name for work in progress. */
export function partialName(path: string): string {
  return `${path}.${randomBytes(6).toString('hex')}.partial`;
}

/** The file gets its name only once all of it is on the disk. A backup holds the dailies' seeds, so it is private. */
export async function writeWhole<Value>(file: string, write: (output: Writable) => Promise<Value>): Promise<Value> {
  const partial = partialName(file);
  const handle = await open(partial, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be written (${code}).`);
  });
  const output = handle.createWriteStream({ flush: true });
  try {
    const value = await write(output);
    await renameDurably(partial, file);
    return value;
  } finally {
    output.destroy();
    await rm(partial, { force: true });
  }
}

/** Removes what a killed process has left. Files are dated by the system's clock. */
export async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => PARTIAL.test(each))) {
    const path = join(folder, name);
    if ((await stat(path)).mtimeMs < Date.now() - ABANDONED_AFTER) await rm(path, { recursive: true, force: true });
  }
}
