import { readStored, writeStored } from './storage.ts';

const KEY = 'lost-player';

/** Stands apart from the session, so that the shell can show it without opening a socket. */
class LostPlayerNotice {
  /** Whether the server no longer knows the player that this browser had, and the person has yet to hear of it. */
  pending = $state(readStored(KEY) === true);

  raise(): void {
    this.pending = true;
    writeStored(KEY, true);
  }

  dismiss(): void {
    this.pending = false;
    writeStored(KEY, null);
  }
}

export const lostPlayer = new LostPlayerNotice();
