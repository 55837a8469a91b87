// The games on this device. Tabs share them, and what cannot be stored stays in memory until it can.
import { VARIANTS } from '@spinneret/engine';
import { writable } from 'svelte/store';
import { readStored, writeStored } from '../../platform/storage.ts';
import { type Database, withDatabase } from './database.ts';
import { type DeviceGame, FORMAT_VERSION, isDisposable, merge, withNewKey } from './device-game.ts';

/** `movedTo` is given when this tab's copy of the game has become a game of its own. */
type Listener = (key: string, movedTo?: string) => void;

/** How many games that the server has, or has no use for, can still be replayed here. */
const DISPOSABLE_KEPT = 10;
const UNSAVED_KEY = 'offline-unsaved';

const unsaved = new Map<string, DeviceGame>();
const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel('spinneret:offline');
let saving = Promise.resolve();

/** Whether storage is full or refused, so that games last only as long as the page. */
export const storageFailed = writable(false);

function notify(key: string, movedTo?: string): void {
  for (const listener of listeners) listener(key, movedTo);
}

function isReadable(game: DeviceGame | undefined): game is DeviceGame {
  return game?.form === FORMAT_VERSION && Object.hasOwn(VARIANTS, game.record.variant);
}

/** Reading and writing share a transaction, so no tab overwrites another's moves. False if the two disagree. */
async function store(database: Database, game: DeviceGame): Promise<boolean> {
  const transaction = database.transaction('games', 'readwrite');
  async function write(): Promise<boolean> {
    const stored = await transaction.store.get(game.key);
    const merged = stored ? isReadable(stored) && merge(stored, game) : game;
    if (merged) await transaction.store.put(merged);
    return Boolean(merged);
  }
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

async function storeUnsaved(): Promise<void> {
  for (const [key, game] of unsaved) {
    if (await withDatabase((database) => store(database, game))) {
      if (unsaved.get(key) === game) unsaved.delete(key);
      otherTabs.postMessage(key);
      notify(key);
    } else {
      // Both lines of play are kept. This loop comes to the new game next.
      const fork = withNewKey(unsaved.get(key) ?? game);
      unsaved.delete(key);
      unsaved.set(fork.key, fork);
      notify(key, fork.key);
    }
  }
}

/** Never fails. The game can be read back at once, and the promise says when storing it has been tried. */
export function saveGame(game: DeviceGame): Promise<void> {
  unsaved.set(game.key, game);
  return (saving = saving.then(storeUnsaved).then(
    () => storageFailed.set(false),
    () => {
      storageFailed.set(true);
      notify(game.key);
    },
  ));
}

export async function readGame(key: string): Promise<DeviceGame | undefined> {
  const held = unsaved.get(key);
  if (held) return held;
  const stored = await withDatabase((database) => database.get('games', key)).catch(() => undefined);
  return isReadable(stored) ? stored : undefined;
}

/** The one played last comes first. */
export async function readGames(): Promise<DeviceGame[]> {
  const held = [...unsaved.values()];
  const stored = await withDatabase((database) => database.getAll('games')).catch(() => []);
  const byKey = new Map([...stored.filter(isReadable), ...held].map((game) => [game.key, game]));
  return [...byKey.values()].sort((one, other) => other.playedAt - one.playedAt);
}

export async function removeGame(key: string): Promise<void> {
  unsaved.delete(key);
  await withDatabase((database) => database.delete('games', key));
  otherTabs.postMessage(key);
  notify(key);
}

export async function removeDisposable(): Promise<void> {
  const disposable = (await readGames()).filter(isDisposable);
  for (const { key } of disposable.slice(DISPOSABLE_KEPT)) await removeGame(key);
}

/** Calls the listener when a game has been saved or removed in any tab, until the returned function is called. */
export function onSavedGameChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function readUnsaved(): DeviceGame[] {
  const games = readStored(UNSAVED_KEY);
  return Array.isArray(games) ? (games as DeviceGame[]).filter(isReadable) : [];
}

otherTabs.addEventListener('message', ({ data }: MessageEvent<string>) => notify(data));

// A page that closes cuts its transactions short. Local storage takes the last moves at once, for the next page.
addEventListener(
  'pagehide',
  () => unsaved.size > 0 && writeStored(UNSAVED_KEY, [...readUnsaved(), ...unsaved.values()]),
);
for (const game of readUnsaved()) void saveGame(game);
writeStored(UNSAVED_KEY, null);
