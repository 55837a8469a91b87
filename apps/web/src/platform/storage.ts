// Storage can be full, forbidden or edited by hand. None of that may stop a game.

const PREFIX = 'spinneret:';
/** The IndexedDB database of the games that are played on this device. */
export const DEVICE_DATABASE = 'spinneret:offline';

export function readStored(key: string, revive?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null', revive);
  } catch {
    return null;
  }
}

/** Null removes the value. */
export function writeStored(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
  }
}

/** Removes all that this browser has kept but its settings. */
export function forgetGames(): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== `${PREFIX}settings`);
    for (const key of keys) localStorage.removeItem(key);
    indexedDB.deleteDatabase(DEVICE_DATABASE);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

/** Calls the listener whenever another tab changes a value. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  addEventListener('storage', (event) => event.key === PREFIX + key && listener());
}
