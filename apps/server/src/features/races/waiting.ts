import type { VariantId } from '@spinneret/engine';
import { findContestRows } from '../../core/contests/contests.ts';
import { type WaitingHooks, notifyAt } from '../../core/players/waiting.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { HOUR, MINUTE, SECOND } from '../../platform/time.ts';
import { REMINDER_MINUTES, eventOf } from './calendar.ts';

/** From this long before its set start, a race waits for its players. */
const SOON = HOUR;
const MOST_LISTED = 50;

/** The races that a player has joined, and those that a club of theirs is asked to and that would take them. */
function joinedOrInvited(playerId: string): Prisma.ContestWhereInput {
  const invited = { some: { club: { members: { some: { playerId } } } } };
  return { OR: [{ entrants: { some: { playerId } } }, { invited, locked: false, removed: { none: { playerId } } }] };
}

const reminderTime = (start: number): number => start - REMINDER_MINUTES * MINUTE;

export function notifyOfStart(transaction: Transaction, id: string, start: number, now: number): Promise<void> {
  return notifyAt(transaction, 'raceStarts', id, Math.max(now, reminderTime(start)));
}

export const waitingInRaces: WaitingHooks = {
  async waitingFor(database, playerId, now) {
    const scheduledAt = { gt: new Date(now), lte: new Date(now + SOON) };
    const set = await findContestRows(database, { startsAt: null, scheduledAt, ...joinedOrInvited(playerId) });
    const game = { status: 'playing', seq: 0, deadline: { gt: new Date(now) } } as const;
    const dealt = await findContestRows(database, { finishedAt: null, entrants: { some: { playerId, game } } });
    return [...dealt, ...set].slice(0, MOST_LISTED).map((race) => {
      const start = Number(race.startsAt ?? race.scheduledAt);
      const begun = start <= now;
      const closesAt = begun ? start + race.timeLimit * SECOND : start;
      const { id, variant, title: name } = race;
      return { kind: 'race', id, closesAt, variant: variant as VariantId, name, number: null, begun };
    });
  },

  async calendarEvents(database, { playerId, language, origin }, now) {
    // One that has begun stays while it runs, unless it was started ahead of its time.
    const where = { finishedAt: null, scheduledAt: { gt: new Date(now - SOON) }, ...joinedOrInvited(playerId) };
    const races = (await findContestRows(database, where))
      .filter(({ startsAt, scheduledAt }) => !startsAt || Number(startsAt) >= Number(scheduledAt))
      .sort((one, other) => Number(one.scheduledAt) - Number(other.scheduledAt));
    return races.slice(0, MOST_LISTED).map((race) => eventOf(race, origin, language));
  },

  async audienceOf(database, occasion, id) {
    const [race] = occasion === 'raceStarts' ? await findContestRows(database, { id, startsAt: null }) : [];
    if (!race?.scheduledAt) return undefined;
    return { players: { entrants: { some: { contestId: id } } }, notBefore: reminderTime(race.scheduledAt.getTime()) };
  },
};
