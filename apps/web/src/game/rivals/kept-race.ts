import type { Race } from '@spinneret/protocol';
import { readStored, writeStored } from '../../platform/storage.ts';

/** The race that is being played in this browser, kept so that a reload with no connection still shows its table. */
interface KeptRace {
  race: Race;
  playerId: string;
  clockOffset: number;
}

const KEY = 'race:1';

/** A race that an earlier release left in this browser holds all its racers, and no figures about them. */
export function withTotal(race: Race): Race {
  const { total, players, hostId } = race as Partial<Race> & Pick<Race, 'players'>;
  if (total !== undefined) return race;
  const host = players.find(({ player }) => player.id === hostId) ?? players[0]!;
  return { ...race, total: players.length, host: host.player };
}

export function readKeptRace(id: string): KeptRace | undefined {
  const kept = readStored(KEY) as Partial<KeptRace> | null;
  return kept?.race?.id === id && Array.isArray(kept.race.players)
    ? { ...(kept as KeptRace), race: withTotal(kept.race) }
    : undefined;
}

/** Keeps a race while this player's game in it goes on, and forgets it afterwards. */
export function keepRace(race: Race, playerId: string | undefined, clockOffset: number): void {
  const playing = race.own?.game?.status === 'playing';
  if (playing) writeStored(KEY, { race, playerId, clockOffset });
  else if (readKeptRace(race.id)) writeStored(KEY, null);
}
