import type { VariantId } from '@spinneret/engine';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { DEVICE_DATABASE } from '../../platform/storage.ts';
import type { DeviceDeal, DeviceGame } from './device-game.ts';

interface Schema extends DBSchema {
  games: { key: string; value: DeviceGame };
  /** Proven, and not yet played. */
  deals: { key: number; value: DeviceDeal; indexes: { variant: VariantId } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>(DEVICE_DATABASE, 1, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'key' });
      created.createObjectStore('deals', { autoIncrement: true }).createIndex('variant', 'variant');
    },
    // Another tab must not be kept from upgrading it, or from deleting it.
    blocking() {
      opened.close();
      opening = undefined;
    },
    terminated: () => (opening = undefined),
  });
  return opened;
}

/** Fails where storage is refused, and is then tried afresh the next time. */
export function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  }));
}
