import type { RaceSettings } from '@spinneret/protocol';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';
import { randomId } from '../../platform/random.ts';
import { DAY, SECOND } from '../../platform/time.ts';
import { type NewDeal, storeDeal } from '../games/deals.ts';
import { insertGame } from '../games/new-game.ts';

/** Time enough for everyone's table to be ready at the start. */
export const COUNTDOWN = 4 * SECOND;
/** How long a contest waits to be started, unless its `keptUntil` is later. */
export const WAITING_LIFETIME = DAY;

export const WITH_ENTRANTS = { entrants: { include: { player: true, game: true }, orderBy: { seat: 'asc' } } } as const;
export type Contest = Prisma.ContestGetPayload<{ include: typeof WITH_ENTRANTS }>;

type ContestRules = Pick<Contest, keyof RaceSettings>;

export interface NewContest extends Partial<Pick<Contest, 'id' | 'code' | 'seriesId' | 'rated'>> {
  terms: ContestRules;
  playerIds: string[];
  now: number;
}

/** Contests that are still within their time for being started. */
export function withinLifetime(now: number): Prisma.ContestWhereInput {
  // The test for null keeps the whole true or false, so that it can be negated.
  const extended = { keptUntil: { not: null, gt: new Date(now) } };
  return { OR: [{ createdAt: { gt: new Date(now - WAITING_LIFETIME) } }, extended] };
}

/** One that nobody started is gone after its time, whether or not it has been cleaned away yet. */
export function stillKept(now: number): Prisma.ContestWhereInput {
  return { OR: [{ startsAt: { not: null } }, withinLifetime(now)] };
}

/** The ids of the contests whose topics are among these rooms. */
export function contestsAmong(rooms: Iterable<string>): string[] {
  return [...rooms].filter((room) => room.startsWith('race:')).map((room) => room.slice('race:'.length));
}

export function findContests(database: Transaction, where: Prisma.ContestWhereInput): Promise<Contest[]> {
  return database.contest.findMany({ where, include: WITH_ENTRANTS });
}

export async function requireContest(database: Transaction, where: Prisma.ContestWhereInput): Promise<Contest> {
  return found((await findContests(database, where))[0], 'error.noSuch.race');
}

export function changeContest(database: Transaction, id: string, data: Prisma.ContestUpdateInput): Promise<Contest> {
  return database.contest.update({ where: { id }, data, include: WITH_ENTRANTS });
}

export async function addEntrant(
  database: Transaction,
  contest: Contest,
  playerId: string,
  now: number,
): Promise<void> {
  const seat = (contest.entrants.at(-1)?.seat ?? 0) + 1;
  await database.entrant.create({ data: { contestId: contest.id, playerId, seat, seenAt: new Date(now) } });
}

export async function removeEntrant(database: Transaction, contestId: string, playerId: string): Promise<void> {
  await database.entrant.deleteMany({ where: { contestId, playerId } });
}

/** These entrants have left their match, and are placed last. */
export async function forfeit(database: Transaction, where: Prisma.EntrantWhereInput): Promise<void> {
  await database.entrant.updateMany({ where, data: { forfeited: true } });
}

export function createContest(transaction: Transaction, contest: NewContest): Promise<Contest> {
  const { id = randomId(), terms, playerIds, now, code, rated, seriesId = id } = contest;
  const { variant, timeLimit, undoAllowed, hintsAllowed, spectators } = terms;
  const entrants = { createMany: { data: playerIds.map((playerId, index) => ({ playerId, seat: index + 1 })) } };
  return transaction.contest.create({
    data: {
      id,
      code,
      seriesId,
      variant,
      timeLimit,
      undoAllowed,
      hintsAllowed,
      spectators,
      rated,
      createdAt: new Date(now),
      entrants,
    },
    include: WITH_ENTRANTS,
  });
}

/** Gives each entrant a game on the deal. From then on those games carry the contest: see `givePlaces`. */
export async function startContest(
  transaction: Transaction,
  { id, timeLimit, undoAllowed, hintsAllowed }: Pick<Contest, 'id' | 'timeLimit' | 'undoAllowed' | 'hintsAllowed'>,
  picked: NewDeal,
  beganAt: number,
): Promise<void> {
  const where = { contestId: id };
  // An entrant may be being deleted, or merged with another player, so they are read again once none can be.
  for (const { playerId } of await transaction.entrant.findMany({ where, orderBy: { playerId: 'asc' } })) {
    await lock(transaction, 'player', playerId);
  }
  const entrants = await transaction.entrant.findMany({ where, orderBy: { seat: 'asc' } });
  const deal = await storeDeal(transaction, picked);
  const terms = { deal, beganAt, deadline: beganAt + timeLimit * SECOND, undoAllowed, hintsAllowed };
  for (const { seat, playerId } of entrants) {
    const gameId = await insertGame(transaction, { ...terms, playerId, origin: 'race' });
    await transaction.entrant.update({ where: { contestId_seat: { contestId: id, seat } }, data: { gameId } });
  }
  await transaction.contest.update({ where: { id }, data: { dealId: deal.id, startsAt: new Date(beganAt) } });
}
