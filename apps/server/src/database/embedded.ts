import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { lock } from 'proper-lockfile';
import { PATHS } from '../paths.ts';

export interface EmbeddedDatabase {
  config: PoolConfig;
  stop(): Promise<void>;
}

/** PGlite has no lock of its own. This one is renewed every second, so a killed process soon loses it. */
async function lockFolder(folder: string): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await lock(folder, {
      lockfilePath: join(folder, 'lock'),
      stale: 4000,
      update: 1000,
      retries: { retries: 24, factor: 1, minTimeout: 250 },
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ELOCKED' ? 'is in use by another Spinneret' : `cannot be written to (${code})`;
    throw new Error(`The data folder ${folder} ${cause}.`, { cause: error });
  }
}

export function embeddedFolder(dataFolder: string): string {
  return join(dataFolder, 'postgres');
}

export async function startEmbedded(dataFolder: string): Promise<EmbeddedDatabase> {
  const folder = resolve(dataFolder);
  const unlock = await lockFolder(folder);
  // A socket's path must be short, so it cannot lie in the data folder.
  const host = await mkdtemp(join(tmpdir(), 'spinneret-'));
  const worker = new Worker(PATHS.databaseWorker, {
    workerData: { folder: embeddedFolder(folder), socket: join(host, '.s.PGSQL.5432') },
    execArgv: [],
  });
  const cleanUp = async (): Promise<void> => {
    await worker.terminate();
    await rm(host, { recursive: true, force: true });
    await unlock();
  };
  try {
    await once(worker, 'message');
  } catch (error) {
    await cleanUp();
    throw new Error(`The embedded database in ${folder} could not be opened: ${String(error)}`, { cause: error });
  }
  return {
    config: { host, port: 5432, user: 'postgres', database: 'postgres', ssl: false, max: 1, idleTimeoutMillis: 0 },
    async stop() {
      worker.postMessage('close');
      await once(worker, 'message');
      await cleanUp();
    },
  };
}
