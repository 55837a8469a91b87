import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { PATHS } from '../paths.ts';
import { lockFolder } from './folder-lock.ts';

export interface EmbeddedDatabase {
  config: PoolConfig;
  stop(): Promise<void>;
}

export const OWN_PORT = 5432;

/** Postgres names a socket file after a port. */
export function socketOf(socketFolder: string, port: number): string {
  return join(socketFolder, `.s.PGSQL.${port}`);
}

export function configOf(socketFolder: string, port: number): PoolConfig {
  return { host: socketFolder, port, user: 'postgres', database: 'postgres', ssl: false, max: 1, idleTimeoutMillis: 0 };
}

export function embeddedFolder(dataFolder: string): string {
  return join(dataFolder, 'postgres');
}

export async function startEmbedded(dataFolder: string): Promise<EmbeddedDatabase> {
  const folder = resolve(dataFolder);
  // A socket's path must be short, so it cannot lie in the data folder.
  const host = await mkdtemp(join(tmpdir(), 'spinneret-'));
  const removeHost = (): Promise<void> => rm(host, { recursive: true, force: true });
  const unlock = await lockFolder(folder, host).catch(async (error: unknown) => {
    await removeHost();
    throw error;
  });
  const worker = new Worker(PATHS.databaseWorker, {
    workerData: { folder: embeddedFolder(folder), socket: socketOf(host, OWN_PORT) },
    execArgv: [],
  });
  const cleanUp = async (): Promise<void> => {
    await worker.terminate();
    await unlock();
    await removeHost();
  };
  try {
    await once(worker, 'message');
  } catch (error) {
    await cleanUp();
    throw new Error(`The embedded database in ${folder} could not be opened: ${String(error)}`, { cause: error });
  }
  return {
    config: configOf(host, OWN_PORT),
    async stop() {
      worker.postMessage('close');
      await once(worker, 'message');
      await cleanUp();
    },
  };
}
