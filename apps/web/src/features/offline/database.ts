import type { VariantId } from '@spinneret/engine';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { DEVICE_DATABASE } from '../../platform/storage.ts';
import type { DeviceDeal, DeviceGame } from './device-game.ts';

interface Schema extends DBSchema {
  games: { key: string; value: DeviceGame };
  /** Proven, and not yet played. */
  deals: { key: number; value: DeviceDeal; indexes: { variant: VariantId } };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const opened = await openDB<Schema>(DEVICE_DATABASE, 1, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'key' });
      created.createObjectStore('deals', { autoIncrement: true }).createIndex('variant', 'variant');
    },
    // Another tab must not be kept from upgrading it, or from deleting it.
    blocking: () => opened.close(),
  });
  return opened;
}

async function attempt<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  const used = (opening ??= open());
  try {
    return await work(await used);
  } catch (error) {
    if (opening === used) opening = undefined;
    used.then((opened) => opened.close()).catch(() => undefined);
    throw error;
  }
}

/** Runs one transaction. iOS closes a connection with no event, so what fails is tried once more on a new one. */
export function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  return attempt(work).catch(() => attempt(work));
}
