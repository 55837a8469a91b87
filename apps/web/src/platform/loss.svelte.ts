import { readStored, writeStored } from './storage.ts';

const KEY = 'lost-player';

/** Stands apart from the session, so that the shell can show it without opening a socket. */
class Loss {
  /** Whether the server no longer knows the player that this browser had, and the person has yet to hear of it. */
  untold = $state(readStored(KEY) === true);

  notice(): void {
    this.untold = true;
    writeStored(KEY, true);
  }

  accept(): void {
    this.untold = false;
    writeStored(KEY, null);
  }
}

export const loss = new Loss();
