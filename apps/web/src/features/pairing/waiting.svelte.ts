// Every page loads this, so it holds only the state. `queue.ts` talks to the server.
import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import { onStoredElsewhere, readStored, writeStored } from '../../platform/storage.ts';

export interface Wait {
  variant: VariantId;
  since: number;
  rematchOf?: string;
  /** Set once there is a match, until the player has gone to it. */
  raceId?: string;
}

/** A reload goes on waiting. A visit tomorrow does not. */
const RESUMED_WITHIN = 60_000;

function readWait(): Wait | null {
  const stored = readStored('waiting') as Wait | null;
  const recent = Date.now() - Number(readStored('waiting-at')) < RESUMED_WITHIN;
  return stored && recent && VARIANT_IDS.includes(stored.variant) ? stored : null;
}

/** A player has one place in the queue, so all tabs share it. A rematch is waited for on its match's page alone. */
class Waiting {
  current = $state.raw(readWait());
  /** Why the last question failed. */
  trouble = $state.raw<unknown>();

  set(wait: Wait | null): void {
    this.current = wait;
    this.touch();
    writeStored('waiting', wait?.rematchOf ? null : wait);
  }

  touch(): void {
    this.trouble = undefined;
    writeStored('waiting-at', this.current && Date.now());
  }
}

export const waiting = new Waiting();

onStoredElsewhere('waiting', () => (waiting.current = readWait()));
