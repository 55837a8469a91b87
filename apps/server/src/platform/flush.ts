import { open, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Waits until a file, or a folder's list of names, is on the disk. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Flushes a folder and all that it holds. */
export async function flushFolder(folder: string): Promise<void> {
  for (const name of ['.', ...(await readdir(folder, { recursive: true }))]) await flush(join(folder, name));
}

/** Gives its name to something that has been flushed, in a way that outlasts a power cut. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await flush(dirname(to));
}
