import type { Snapshot } from '@spinneret/protocol';
import type { PendingAction } from './pending.ts';
import { reviveStoredReply } from './stored-replies.ts';

/** The part of the browser's `localStorage` that is used. */
export interface KeyValueStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

const TABLE_KEY = 'spinneret:table:1';
const PENDING_PREFIX = 'spinneret:pending:1:';

/** The ids of the games that have actions waiting. */
export function gamesWithPending(storage: KeyValueStorage | undefined): string[] {
  const keys = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? '');
  return keys.filter((key) => key.startsWith(PENDING_PREFIX)).map((key) => key.slice(PENDING_PREFIX.length));
}

/** Keeps a game across a reload. Storage may be full or forbidden; then the game simply is not kept. */
export class SavedGame {
  private readonly pendingKey: string;

  constructor(
    private readonly storage: KeyValueStorage | undefined,
    private readonly gameId: string,
  ) {
    this.pendingKey = PENDING_PREFIX + gameId;
  }

  readPending(): PendingAction[] {
    const pending = this.read(this.pendingKey);
    return Array.isArray(pending) ? (pending as PendingAction[]) : [];
  }

  writePending(pending: readonly PendingAction[]): void {
    this.write(this.pendingKey, pending.length > 0 ? pending : null);
  }

  /** Only the game played last is kept, so that it can be shown with no connection. */
  readTable(): Snapshot | undefined {
    const snapshot = this.read(TABLE_KEY) as Partial<Snapshot> | null;
    return snapshot?.game?.id === this.gameId ? (snapshot as Snapshot) : undefined;
  }

  /** A game that has ended, or that nobody is looking at, takes no other game's place. */
  writeTable(snapshot: Snapshot, inBackground: boolean): void {
    if ((snapshot.game.status === 'playing' && !inBackground) || this.readTable()) this.write(TABLE_KEY, snapshot);
  }

  private read(key: string): unknown {
    try {
      return JSON.parse(this.storage?.getItem(key) ?? 'null', reviveStoredReply);
    } catch {
      return null;
    }
  }

  private write(key: string, value: unknown): void {
    try {
      if (value === null) this.storage?.removeItem(key);
      else this.storage?.setItem(key, JSON.stringify(value));
    } catch {
      // The server still gets every action while the page stays open.
    }
  }
}
