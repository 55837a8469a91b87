import { once } from 'node:events';
import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { flush } from '../flush.ts';
import { hashOf } from '../random.ts';

/** Long enough for a holder to finish stopping, or for a killed one's lock to go stale. */
const PATIENCE = { retries: 24, factor: 1, minTimeout: 250 };

/** The system accepts a connection for a process that is suspended, and refuses it for one that has ended. */
async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

const holderFileOf = (folder: string): string => join(folder, 'holder');

/** Named after the folder, so that a copy of it is not taken to be in use. */
async function beaconOf(folder: string, socketFolder: string): Promise<string> {
  return join(socketFolder, hashOf(await realpath(folder)).slice(0, 12));
}

/** The socket folder of the living process that holds a folder, if there is one. */
export async function findHolder(folder: string): Promise<string | undefined> {
  const socketFolder = await readFile(holderFileOf(folder), 'utf8').catch(() => '');
  return socketFolder && (await isListening(await beaconOf(folder, socketFolder))) ? socketFolder : undefined;
}

async function waitForHolder(folder: string): Promise<void> {
  for (let tries = 0; await findHolder(folder); tries++) {
    if (tries === PATIENCE.retries) throw Object.assign(new Error('Its holder is alive.'), { code: 'ELOCKED' });
    await sleep(PATIENCE.minTimeout);
  }
}

async function takeLock(folder: string, socketFolder: string): Promise<() => Promise<void>> {
  const made = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (made) await flush(dirname(made));
  const holderFile = holderFileOf(folder);
  await waitForHolder(folder);
  const lockfilePath = join(folder, 'lock');
  const unlock = await lock(folder, { lockfilePath, stale: 4000, update: 1000, retries: PATIENCE });
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(await beaconOf(folder, socketFolder)), 'listening');
  await writeFile(holderFile, socketFolder);
  return async () => {
    await rm(holderFile, { force: true });
    await unlock();
    beacon.close();
  };
}

/**
 * PGlite has no lock of its own. This one is renewed every second, so a killed process soon loses it. A suspended
 * one would too, so the holder also listens in `socketFolder`, where others on its machine can tell the difference.
 */
export async function lockFolder(folder: string, socketFolder: string): Promise<() => Promise<void>> {
  try {
    return await takeLock(folder, socketFolder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ELOCKED' ? 'is in use by another Spinneret' : `cannot be written to (${code})`;
    throw new Error(`The data folder ${folder} ${cause}.`, { cause: error });
  }
}
