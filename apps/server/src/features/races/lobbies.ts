import { type VariantId, hasPlayed } from '@spinneret/engine';
import { MAX_RACERS, MAX_SCHEDULE_DAYS, type RaceChanges } from '@spinneret/protocol';
import {
  type Contest,
  type NewContest,
  WAITING_LIFETIME,
  addEntrant,
  changeContest,
  createContest,
  findContests,
  removeEntrant,
  requireContest,
  stillKept,
} from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import { runOutNow } from '../../core/games/changes.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { randomText } from '../../platform/random.ts';
import { DAY } from '../../platform/time.ts';
import { hostOf } from './host.ts';
import { requireNotRemoved } from './removals.ts';

const CODE_LENGTH = 6;
const DEFAULTS = { timeLimit: 20 * 60, undoAllowed: true, hintsAllowed: true, spectators: 'tables' } as const;

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomText(CODE_LENGTH);
    if ((await findContests(transaction, { code })).length === 0) return code;
  }
}

function requireWaiting(race: Contest): void {
  if (race.startsAt) throw new Failure('conflict', 'error.raceBegun');
}

function isSeated(race: Contest, playerId: string): boolean {
  return race.entrants.some((racer) => racer.playerId === playerId);
}

/** A race is a contest that a host gathers by invitation. */
export class Lobbies {
  constructor(private readonly parts: Parts<'database' | 'attendance' | 'endings' | 'news' | 'clock'>) {}

  create(id: string, hostId: string, changes: RaceChanges & { variant: VariantId }): Promise<string> {
    return this.parts.database.$transaction(async (transaction) => {
      const race = await this.insert(transaction, { id, terms: { ...DEFAULTS, ...changes }, playerIds: [hostId] });
      await this.schedule(transaction, race, changes.scheduledAt);
      return race.id;
    });
  }

  configure(id: string, playerId: string, { scheduledAt, ...settings }: RaceChanges): Promise<void> {
    return this.change(id, async (transaction, race) => {
      this.requireHost(race, playerId);
      requireWaiting(race);
      await changeContest(transaction, id, { ...settings, revision: { increment: 1 } });
      await this.schedule(transaction, race, scheduledAt);
    });
  }

  join(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (isSeated(race, playerId)) return;
      await requireNotRemoved(transaction, race, playerId);
      requireWaiting(race);
      if (race.entrants.length >= MAX_RACERS) throw new Failure('conflict', 'error.raceFull');
      await addEntrant(transaction, race, playerId, this.parts.clock());
    });
  }

  /** A racer may leave and come back. Someone whom the host removes stays out. */
  remove(id: string, askerId: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (playerId !== askerId) this.requireHost(race, askerId);
      requireWaiting(race);
      if (race.entrants.every((racer) => racer.playerId === playerId)) {
        throw new Failure('conflict', 'error.onlyRacer');
      }
      await removeEntrant(transaction, id, playerId);
      if (!isSeated(race, playerId) || playerId === askerId) return;
      await transaction.removedRacer.createMany({ data: { seriesId: race.seriesId, playerId }, skipDuplicates: true });
    });
  }

  letBack(id: string, hostId: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      this.requireHost(race, hostId);
      requireWaiting(race);
      await transaction.removedRacer.deleteMany({ where: { seriesId: race.seriesId, playerId } });
    });
  }

  /** Runs out the time of a race in which only the absent are still playing. Asking again changes nothing. */
  async end(id: string, playerId: string): Promise<void> {
    const { attendance, endings, clock } = this.parts;
    const dealId = await this.change(id, async (transaction, race) => {
      if (!isSeated(race, playerId)) throw new Failure('forbidden', 'error.raceStrangerCannotEnd');
      if (!race.dealId) throw new Failure('conflict', 'error.raceNotBegun');
      const playing = race.entrants.filter(({ game }) => game?.status === 'playing');
      if (playing.some((racer) => racer.playerId === playerId || !attendance.of(race, racer).absent)) {
        throw new Failure('conflict', 'error.raceStillPlayed');
      }
      await lock(transaction, 'deal', race.dealId);
      await runOutNow(transaction, { entrant: { contestId: id } }, clock());
      return race.dealId;
    });
    await endings.expireOverdue({ dealId });
  }

  /** The first racer to ask hosts the rematch. The rest get the same one, and a seat in it while it has room. */
  async rematch(id: string, playerId: string): Promise<string> {
    const rematchId = await this.change(id, async (transaction, race) => {
      if (!isSeated(race, playerId)) throw new Failure('forbidden', 'error.rematchRacersOnly');
      if (!race.finishedAt) throw new Failure('conflict', 'error.raceUnfinished');
      await requireNotRemoved(transaction, race, playerId);
      const kept = stillKept(this.parts.clock());
      const [made] = race.rematchId ? await findContests(transaction, { id: race.rematchId, ...kept }) : [];
      if (made) return made.id;
      // The rival in a quick match is a stranger, and is seated only by asking too.
      const others = race.rated ? [] : await this.stillAround(transaction, race);
      const playerIds = [...new Set([playerId, ...others])];
      const rematch = await this.insert(transaction, { terms: race, playerIds, seriesId: race.seriesId });
      await changeContest(transaction, id, { rematchId: rematch.id });
      return rematch.id;
    });
    await this.change(rematchId, async (transaction, rematch) => {
      const open = !rematch.startsAt && rematch.entrants.length < MAX_RACERS;
      if (open && !isSeated(rematch, playerId)) await addEntrant(transaction, rematch, playerId, this.parts.clock());
    });
    return rematchId;
  }

  requireHost(race: Contest, playerId: string): void {
    const { attendance, clock } = this.parts;
    const seats = race.entrants.map((racer) => ({
      playerId: racer.playerId,
      absent: racer.playerId !== playerId && attendance.of(race, racer).absent,
    }));
    if (hostOf(seats, race.scheduledAt?.getTime() ?? null, clock()) !== playerId) {
      throw new Failure('forbidden', 'error.hostOnly');
    }
  }

  lobby(transaction: Transaction, id: string): Promise<Contest> {
    return requireContest(transaction, { id, ...stillKept(this.parts.clock()) });
  }

  async change<Value>(id: string, edit: (transaction: Transaction, race: Contest) => Promise<Value>): Promise<Value> {
    const value = await this.parts.database.$transaction(async (transaction) => {
      await lock(transaction, 'race', id);
      return edit(transaction, await this.lobby(transaction, id));
    });
    this.parts.news.changed(`race:${id}`);
    return value;
  }

  /** Someone who closed the race has gone. A program that never opened it gives no such sign: having played will do. */
  private async stillAround(transaction: Transaction, race: Contest): Promise<string[]> {
    const removed = await transaction.removedRacer.findMany({ where: { seriesId: race.seriesId } });
    const racers = race.entrants.filter(
      ({ player }) => !player.deletedAt && !removed.some(({ playerId }) => playerId === player.id),
    );
    return racers.flatMap((racer) => {
      const { present, attended, absent } = this.parts.attendance.of(race, racer);
      const around = attended ? present : present || !absent || (racer.game && hasPlayed(racer.game));
      return around ? racer.playerId : [];
    });
  }

  private async schedule(transaction: Transaction, race: Contest, time: number | null | undefined): Promise<void> {
    if (time === undefined || time === race.scheduledAt?.getTime()) return;
    const now = this.parts.clock();
    if (time !== null && (time <= now || time > now + MAX_SCHEDULE_DAYS * DAY)) {
      throw new Failure('invalid_input', 'error.raceStartOutOfRange', { days: MAX_SCHEDULE_DAYS });
    }
    const data = {
      scheduledAt: time === null ? null : new Date(time),
      keptUntil: new Date((time ?? now) + WAITING_LIFETIME),
    };
    await changeContest(transaction, race.id, data);
  }

  private async insert(transaction: Transaction, contest: Omit<NewContest, 'code' | 'now'>): Promise<Contest> {
    return createContest(transaction, { ...contest, code: await unusedCode(transaction), now: this.parts.clock() });
  }
}
