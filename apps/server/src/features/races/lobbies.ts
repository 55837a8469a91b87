import type { VariantId } from '@spinneret/engine';
import { MAX_RACERS, MIN_RACERS, type RaceSettings } from '@spinneret/protocol';
import {
  COUNTDOWN,
  type Contest,
  type NewContest,
  WITH_ENTRANTS,
  createContest,
  startContest,
  stillKept,
} from '../../core/contests/contests.ts';
import type { News } from '../../core/live/news.ts';
import type { ReadyDeals } from '../../core/solving/ready-deals.ts';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import { Failure, found } from '../../platform/failure.ts';
import { randomText } from '../../platform/random.ts';
import type { Clock } from '../../platform/time.ts';

const CODE_LENGTH = 6;
const DEFAULTS = { timeLimit: 20 * 60, undoAllowed: true, spectators: 'tables' } as const;

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomText(CODE_LENGTH);
    if (!(await transaction.contest.count({ where: { code } }))) return code;
  }
}

function requireWaiting(race: Contest): void {
  if (race.startsAt) throw new Failure('conflict', 'error.raceBegun');
}

function requireHost(race: Contest, playerId: string): void {
  if (race.entrants[0]?.playerId !== playerId) throw new Failure('forbidden', 'error.hostOnly');
}

function requireRivals(race: Contest): void {
  if (race.entrants.length < MIN_RACERS) throw new Failure('conflict', 'error.tooFewRacers', { least: MIN_RACERS });
}

/** A race is a contest that a host gathers by invitation, and starts. */
export class Lobbies {
  constructor(
    private readonly database: Database,
    private readonly readyDeals: ReadyDeals,
    private readonly news: News,
    private readonly clock: Clock,
  ) {}

  create(hostId: string, settings: Partial<RaceSettings> & { variant: VariantId }): Promise<string> {
    return this.database.$transaction((transaction) =>
      this.insert(transaction, { terms: { ...DEFAULTS, ...settings }, playerIds: [hostId] }),
    );
  }

  configure(id: string, playerId: string, settings: Partial<RaceSettings>): Promise<void> {
    return this.change(id, async (transaction, race) => {
      requireHost(race, playerId);
      requireWaiting(race);
      await transaction.contest.update({ where: { id }, data: settings });
    });
  }

  join(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (race.entrants.some((racer) => racer.playerId === playerId)) return;
      requireWaiting(race);
      if (race.entrants.length >= MAX_RACERS) throw new Failure('conflict', 'error.raceFull');
      await transaction.entrant.create({
        data: { contestId: id, playerId, seat: (race.entrants.at(-1)?.seat ?? 0) + 1 },
      });
    });
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      requireWaiting(race);
      if (race.entrants.every((racer) => racer.playerId === playerId)) {
        throw new Failure('conflict', 'error.onlyRacer');
      }
      await transaction.entrant.deleteMany({ where: { contestId: id, playerId } });
    });
  }

  /** Asking again, as a lost answer makes one do, changes nothing. */
  async start(id: string, playerId: string): Promise<void> {
    const before = await this.lobby(this.database, id);
    requireHost(before, playerId);
    if (before.startsAt) return;
    requireRivals(before);
    // Found before the transaction, since it may take a search.
    const picked = await this.readyDeals.take(before.variant as VariantId);
    await this.change(id, async (transaction, race) => {
      requireHost(race, playerId);
      if (race.startsAt) return;
      requireRivals(race);
      if (race.variant !== picked.variant) throw new Failure('conflict', 'error.raceChanged');
      await startContest(transaction, race, picked, this.clock() + COUNTDOWN);
    });
  }

  /** The first racer to ask hosts the rematch; the rest get the same one. */
  rematch(id: string, playerId: string): Promise<string> {
    return this.change(id, async (transaction, race) => {
      const group = race.entrants.map((racer) => racer.playerId);
      if (!group.includes(playerId)) throw new Failure('forbidden', 'error.rematchRacersOnly');
      if (!race.finishedAt) throw new Failure('conflict', 'error.raceUnfinished');
      const made =
        race.rematchId &&
        (await transaction.contest.count({ where: { id: race.rematchId, ...stillKept(this.clock()) } }));
      if (race.rematchId && made) return race.rematchId;
      const gone = await transaction.player.findMany({ where: { id: { in: group }, deletedAt: { not: null } } });
      const players = [...new Set([playerId, ...group])].filter((other) => !gone.some((player) => player.id === other));
      const rematchId = await this.insert(transaction, { terms: race, playerIds: players, seriesId: race.seriesId });
      await transaction.contest.update({ where: { id }, data: { rematchId } });
      return rematchId;
    });
  }

  private async insert(transaction: Transaction, contest: Omit<NewContest, 'code' | 'now'>): Promise<string> {
    const code = await unusedCode(transaction);
    return (await createContest(transaction, { ...contest, code, now: this.clock() })).id;
  }

  private async lobby(transaction: Transaction, id: string): Promise<Contest> {
    const where = { id, ...stillKept(this.clock()) };
    return found(await transaction.contest.findFirst({ where, include: WITH_ENTRANTS }), 'error.noSuch.race');
  }

  private async change<Value>(
    id: string,
    edit: (transaction: Transaction, race: Contest) => Promise<Value>,
  ): Promise<Value> {
    const value = await this.database.$transaction(async (transaction) => {
      await lock(transaction, 'race', id);
      return edit(transaction, await this.lobby(transaction, id));
    });
    this.news.changed(`race:${id}`);
    return value;
  }
}
