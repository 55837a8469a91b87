import type { Race } from '@spinneret/protocol';
import { readStored, writeStored } from '../../platform/storage.ts';

/** The race that is being played in this browser, kept so that a reload with no connection still shows its table. */
interface KeptRace {
  race: Race;
  playerId: string;
  clockOffset: number;
}

const KEY = 'race:1';

export function readKeptRace(id: string): KeptRace | undefined {
  const kept = readStored(KEY) as Partial<KeptRace> | null;
  return kept?.race?.id === id && Array.isArray(kept.race.players) ? (kept as KeptRace) : undefined;
}

/** Keeps a race while this player's game in it goes on, and forgets it afterwards. */
export function keepRace(race: Race, playerId: string | undefined, clockOffset: number): void {
  const playing = race.players.some(({ player, game }) => player.id === playerId && game?.status === 'playing');
  if (playing) writeStored(KEY, { race, playerId, clockOffset });
  else if (readKeptRace(race.id)) writeStored(KEY, null);
}
