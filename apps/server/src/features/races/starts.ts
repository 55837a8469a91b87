import type { VariantId } from '@spinneret/engine';
import { MIN_RACERS, type RaceSettings } from '@spinneret/protocol';
import { COUNTDOWN, type Contest, changeContest, findContests, startContest } from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { MINUTE, SECOND } from '../../platform/time.ts';
import type { Lobbies } from './lobbies.ts';

/** A start that was set ahead is prepared this early, so that the cards come on time even if a deal must be found. */
const SCHEDULED_COUNTDOWN = 10 * SECOND;
/** It waits this long for a second racer, or for the server. Any later, and nobody would be there. */
const SCHEDULED_GRACE = 10 * MINUTE;

interface Plan {
  terms?: Partial<RaceSettings>;
  /** When the cards come, or null to leave the race as it is. Asked before a deal is found, and again under the lock. */
  beginning: (race: Contest) => number | null;
  beforeDealing?: () => Promise<void>;
}

/** Starts races: at the host's word, or at the time that was set. */
export class Starts {
  /** A race's starts take turns, so that only the first finds a deal. */
  private readonly turns = new Lanes(1);

  constructor(
    private readonly lobbies: Lobbies,
    private readonly parts: Parts<'database' | 'readyDeals' | 'limits' | 'clock'>,
  ) {}

  /** Asking again, as a lost answer makes one do, changes nothing. */
  byHost(id: string, playerId: string, terms: Partial<RaceSettings>): Promise<void> {
    const { limits, clock } = this.parts;
    return this.inTurn(id, {
      terms,
      beginning: (race) => {
        // The host may have changed since they started it.
        if (race.startsAt && race.entrants.some((racer) => racer.playerId === playerId)) return null;
        this.lobbies.requireHost(race, playerId);
        if (race.entrants.length < MIN_RACERS)
          throw new Failure('conflict', 'error.tooFewRacers', { least: MIN_RACERS });
        return clock() + COUNTDOWN;
      },
      beforeDealing: () => limits.spend('games', playerId),
    });
  }

  /** The races whose set time has come, and which have enough racers. */
  async due(): Promise<string[]> {
    const { database, clock } = this.parts;
    const [earliest, latest] = [new Date(clock() - SCHEDULED_GRACE), new Date(clock() + SCHEDULED_COUNTDOWN)];
    const due = await findContests(database, { startsAt: null, scheduledAt: { gte: earliest, lte: latest } });
    return due.filter(({ entrants }) => entrants.length >= MIN_RACERS).map(({ id }) => id);
  }

  async onSchedule(id: string): Promise<void> {
    const { clock } = this.parts;
    const beginning = ({ startsAt, scheduledAt, entrants }: Contest): number | null =>
      !startsAt &&
      scheduledAt &&
      scheduledAt.getTime() <= clock() + SCHEDULED_COUNTDOWN &&
      entrants.length >= MIN_RACERS
        ? Math.max(scheduledAt.getTime(), clock() + COUNTDOWN)
        : null;
    await this.inTurn(id, { beginning });
  }

  private inTurn(id: string, plan: Plan): Promise<void> {
    return this.turns.run(id, () => this.start(id, plan));
  }

  private async start(id: string, { terms = {}, beginning, beforeDealing }: Plan): Promise<void> {
    const { database, readyDeals } = this.parts;
    const before = await this.lobbies.lobby(database, id);
    if (beginning(before) === null) return;
    await beforeDealing?.();
    // Found before the transaction, since it may take a search.
    const picked = await readyDeals.take(terms.variant ?? (before.variant as VariantId));
    await this.lobbies.change(id, async (transaction, race) => {
      const beganAt = beginning(race);
      if (beganAt === null) return;
      const settled = await changeContest(transaction, id, terms);
      if (settled.variant !== picked.variant) throw new Failure('conflict', 'error.raceChanged');
      await startContest(transaction, settled, picked, beganAt);
    });
  }
}
