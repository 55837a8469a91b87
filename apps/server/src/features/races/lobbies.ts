import { type VariantId, hasPlayed } from '@spinneret/engine';
import { MAX_RACERS, MAX_SCHEDULE_DAYS, type RaceChanges } from '@spinneret/protocol';
import {
  type Contest,
  type NewContest,
  WAITING_LIFETIME,
  changeContest,
  createContest,
  findContestRows,
  stillKept,
} from '../../core/contests/contests.ts';
import { type Entrant, type NewEntrant, addEntrants, removeEntrant, shownAs } from '../../core/contests/entrants.ts';
import { hostOf } from '../../core/contests/host.ts';
import type { Parts } from '../../core/core.ts';
import { runOutNow } from '../../core/games/changes.ts';
import { cleanName } from '../../core/players/names.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Contest as ContestRow } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { randomText } from '../../platform/random.ts';
import { DAY } from '../../platform/time.ts';
import { giveAliases } from './aliases.ts';
import { readRemovals, requireNotRemoved } from './removals.ts';
import { notifyOfStart } from './waiting.ts';

const CODE_LENGTH = 6;
const DEFAULTS = { timeLimit: 20 * 60, undoAllowed: true, hintsAllowed: true, spectators: 'tables' } as const;

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomText(CODE_LENGTH);
    if ((await findContestRows(transaction, { code })).length === 0) return code;
  }
}

function requireWaiting(race: Contest): void {
  if (race.startsAt) throw new Failure('conflict', 'error.raceBegun');
}

function isSeated(race: Contest, playerId: string): boolean {
  return race.entrants.some((racer) => racer.playerId === playerId);
}

/** A blank title is none. */
function cleanTitle(typed: string | null | undefined): string | null | undefined {
  if (typed === undefined) return undefined;
  return typed?.trim() ? cleanName(typed) : null;
}

/** Whoever has had a made-up name here, or in an earlier race of the series, must not be shown by their own. */
async function requireNobodyHidden(transaction: Transaction, race: Contest): Promise<void> {
  const earlier = await findContestRows(
    transaction,
    { seriesId: race.seriesId, id: { not: race.id }, madeUpNames: true },
    1,
  );
  const others = race.entrants.length - 1 + (await readRemovals(transaction, race)).length;
  if (earlier.length + others > 0) throw new Failure('conflict', 'error.namesStayMadeUp');
}

/** A race is a contest that a host gathers by invitation. */
export class Lobbies {
  /** A crowd that joins at once waits here, and not for the race's lock with a connection each. */
  private readonly turns = new Lanes(1);

  constructor(private readonly parts: Parts<'database' | 'attendance' | 'contests' | 'endings' | 'news' | 'clock'>) {}

  create(id: string, hostId: string, changes: RaceChanges & { variant: VariantId }): Promise<string> {
    const { locked, madeUpNames, language, scheduledAt } = changes;
    const lobby = { id, title: cleanTitle(changes.title), locked, madeUpNames, language };
    return this.parts.database.$transaction(async (transaction) => {
      const terms = { ...DEFAULTS, ...changes };
      const race = await this.insert(transaction, { ...lobby, terms, entrants: [{ playerId: hostId }] });
      await this.schedule(transaction, race, scheduledAt);
      return race.id;
    });
  }

  configure(id: string, playerId: string, { scheduledAt, title, ...settings }: RaceChanges): Promise<void> {
    return this.change(id, async (transaction, race) => {
      this.requireHost(race, playerId);
      requireWaiting(race);
      // Someone who leads while the host is away must not choose what an event's screen shows.
      const shown = title !== undefined || settings.madeUpNames !== undefined;
      if (shown && race.entrants[0]?.playerId !== playerId) throw new Failure('forbidden', 'error.hostOnly');
      if (race.madeUpNames && settings.madeUpNames === false) await requireNobodyHidden(transaction, race);
      const data = { ...settings, title: cleanTitle(title), revision: { increment: 1 } };
      await giveAliases(transaction, await changeContest(transaction, id, data));
      await this.schedule(transaction, race, scheduledAt);
    });
  }

  join(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (isSeated(race, playerId)) return;
      await requireNotRemoved(transaction, race, playerId);
      requireWaiting(race);
      if (race.locked) throw new Failure('conflict', 'error.raceLocked');
      if (race.entrants.length >= MAX_RACERS) throw new Failure('conflict', 'error.raceFull');
      await this.seat(transaction, race, { playerId });
    });
  }

  /** A racer may leave and come back. Someone whom the host removes stays out. Others go by the id that is shown. */
  remove(id: string, askerId: string, shownId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (shownId !== askerId) this.requireHost(race, askerId);
      requireWaiting(race);
      const racer = race.entrants.find(
        (each) => shownId === (shownId === askerId ? each.playerId : shownAs(race, each).id),
      );
      if (!racer) return;
      const { playerId, alias } = racer;
      if (race.entrants.length === 1) throw new Failure('conflict', 'error.onlyRacer');
      const leaving = playerId === askerId;
      // An event stays its maker's, however long they are away.
      if (!leaving && race.title && racer === race.entrants[0]) throw new Failure('forbidden', 'error.hostOnly');
      await removeEntrant(transaction, id, playerId);
      if (leaving) return;
      const data = { seriesId: race.seriesId, playerId, alias };
      await transaction.removedRacer.createMany({ data, skipDuplicates: true });
    });
  }

  letBack(id: string, hostId: string, shownId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      this.requireHost(race, hostId);
      requireWaiting(race);
      const removal = (await readRemovals(transaction, race)).find(({ shown }) => shown.id === shownId);
      if (!removal) return;
      await transaction.removedRacer.deleteMany({ where: { seriesId: race.seriesId, playerId: removal.playerId } });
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

  /**
   * The first racer to ask hosts the rematch, but an event with a title keeps its host. The rest get the same rematch,
   * and a seat in it while it has room.
   */
  async rematch(id: string, playerId: string): Promise<string> {
    const { rematchId, own } = await this.change(id, async (transaction, race) => {
      const own = race.entrants.find((racer) => racer.playerId === playerId);
      if (!own) throw new Failure('forbidden', 'error.rematchRacersOnly');
      if (!race.finishedAt) throw new Failure('conflict', 'error.raceUnfinished');
      await requireNotRemoved(transaction, race, playerId);
      const kept = stillKept(this.parts.clock());
      const [made] = race.rematchId ? await findContestRows(transaction, { id: race.rematchId, ...kept }) : [];
      return { rematchId: made?.id ?? (await this.makeRematch(transaction, race, own)), own };
    });
    await this.change(rematchId, async (transaction, rematch) => {
      const open = !rematch.startsAt && rematch.entrants.length < MAX_RACERS;
      if (open && !isSeated(rematch, playerId)) await this.seat(transaction, rematch, own);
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

  async lobby(transaction: Transaction, id: string): Promise<Contest> {
    return found(await this.parts.contests.stored(transaction, id), 'error.noSuch.race');
  }

  async change<Value>(id: string, edit: (transaction: Transaction, race: Contest) => Promise<Value>): Promise<Value> {
    const value = await this.turns.run(id, () =>
      this.parts.database.$transaction(async (transaction) => {
        await lock(transaction, 'race', id);
        return edit(transaction, await this.lobby(transaction, id));
      }),
    );
    this.parts.news.changed(`race:${id}`);
    return value;
  }

  private async seat(transaction: Transaction, race: Contest, entrant: NewEntrant): Promise<void> {
    await addEntrants(transaction, race.id, [entrant], this.parts.clock());
    await giveAliases(transaction, race);
  }

  private async makeRematch(transaction: Transaction, race: Contest, asker: Entrant): Promise<string> {
    const { seriesId, title, locked, madeUpNames, language } = race;
    // The rival in a quick match is a stranger, and is seated only by asking too.
    const others = race.rated ? [] : await this.stillAround(transaction, race);
    const host = title ? await this.stillWelcome(transaction, race, race.entrants.slice(0, 1)) : [];
    const entrants = [...new Map([...host, asker, ...others].map((racer) => [racer.playerId, racer])).values()];
    const lobby = { seriesId, title, locked, madeUpNames, language };
    const rematch = await this.insert(transaction, { ...lobby, terms: race, entrants });
    await changeContest(transaction, race.id, { rematchId: rematch.id });
    return rematch.id;
  }

  private async stillWelcome(transaction: Transaction, race: Contest, racers: Entrant[]): Promise<Entrant[]> {
    const removed = new Set((await readRemovals(transaction, race)).map(({ playerId }) => playerId));
    return racers.filter(({ player, playerId }) => !player.deleted && !removed.has(playerId));
  }

  /** Someone who closed the race has gone. A program that never opened it gives no such sign: having played will do. */
  private async stillAround(transaction: Transaction, race: Contest): Promise<Entrant[]> {
    return (await this.stillWelcome(transaction, race, race.entrants)).filter((racer) => {
      const { present, attended, absent } = this.parts.attendance.of(race, racer);
      return attended ? present : present || !absent || (racer.game && hasPlayed(racer.game));
    });
  }

  private async schedule(transaction: Transaction, race: ContestRow, time: number | null | undefined): Promise<void> {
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
    if (time !== null) await notifyOfStart(transaction, race.id, time, now);
  }

  private async insert(transaction: Transaction, contest: Omit<NewContest, 'code' | 'now'>): Promise<ContestRow> {
    const code = await unusedCode(transaction);
    const race = await createContest(transaction, { ...contest, code, now: this.parts.clock() });
    await giveAliases(transaction, race);
    return race;
  }
}
