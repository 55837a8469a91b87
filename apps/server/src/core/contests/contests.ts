import type { RaceSettings } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { randomId } from '../../platform/random.ts';
import { DAY, SECOND } from '../../platform/time.ts';
import { type NewDeal, storeDeal } from '../games/deals.ts';
import { insertGame } from '../games/new-game.ts';

/** Time enough for everyone's table to be ready at the start. */
export const COUNTDOWN = 4 * SECOND;
/** How long a contest waits to be started. */
export const WAITING_LIFETIME = DAY;

export const WITH_ENTRANTS = { entrants: { orderBy: { seat: 'asc' } } } as const;
export type Contest = Prisma.ContestGetPayload<{ include: typeof WITH_ENTRANTS }>;

type Terms = Pick<Contest, keyof RaceSettings>;

export interface NewContest extends Partial<Pick<Contest, 'code' | 'seriesId'>> {
  terms: Terms;
  playerIds: string[];
  now: number;
}

/** One that nobody started is gone after its time, whether or not it has been cleaned away yet. */
export function stillKept(now: number): Prisma.ContestWhereInput {
  return { OR: [{ startsAt: { not: null } }, { createdAt: { gt: new Date(now - WAITING_LIFETIME) } }] };
}

export function createContest(transaction: Transaction, contest: NewContest): Promise<Contest> {
  const id = randomId();
  const { terms, playerIds, now, code, seriesId = id } = contest;
  const { variant, timeLimit, undoAllowed, spectators } = terms;
  const entrants = { createMany: { data: playerIds.map((playerId, index) => ({ playerId, seat: index + 1 })) } };
  return transaction.contest.create({
    data: { id, code, seriesId, variant, timeLimit, undoAllowed, spectators, createdAt: new Date(now), entrants },
    include: WITH_ENTRANTS,
  });
}

/** Gives each entrant a game on the deal. From then on those games carry the contest: see `givePlaces`. */
export async function startContest(
  transaction: Transaction,
  { id, timeLimit, undoAllowed, entrants }: Contest,
  picked: NewDeal,
  beganAt: number,
): Promise<void> {
  const deal = await storeDeal(transaction, picked);
  const terms = { deal, beganAt, deadline: beganAt + timeLimit * SECOND, undoAllowed };
  for (const { seat, playerId } of entrants) {
    const gameId = await insertGame(transaction, { ...terms, playerId, origin: 'race' });
    await transaction.entrant.update({ where: { contestId_seat: { contestId: id, seat } }, data: { gameId } });
  }
  await transaction.contest.update({ where: { id }, data: { dealId: deal.id, startsAt: new Date(beganAt) } });
}
