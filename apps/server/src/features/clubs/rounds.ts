import type { VariantId } from '@spinneret/engine';
import type { Round, RoundTerms } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { type NewDeal, readDeal, storeDeal } from '../../core/games/deals.ts';
import { insertGame } from '../../core/games/new-game.ts';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import { playerOf } from '../../core/players/names.ts';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Club, Round as RoundRow } from '../../platform/database/generated/client.ts';
import { randomId } from '../../platform/random.ts';
import { placingsOf } from './board.ts';
import type { OpenedClub } from './members.ts';
import { completeIfFull, seasonForRound } from './seasons.ts';

interface NewRound extends Omit<RoundTerms, 'variant'> {
  id?: string;
  deal: NewDeal;
  repeated: boolean;
  now: number;
  closesAt: number;
}

/** The caller holds the club. */
export async function openRound(transaction: Transaction, club: Club, round: NewRound): Promise<void> {
  const { id = randomId(), deal, undoAllowed, hintsAllowed, repeated, now, closesAt } = round;
  const { _max: last } = await transaction.round.aggregate({ where: { clubId: club.id }, _max: { number: true } });
  await transaction.round.create({
    data: {
      id,
      clubId: club.id,
      seasonId: await seasonForRound(transaction, club.id),
      number: (last.number ?? 0) + 1,
      variant: deal.variant,
      dealId: (await storeDeal(transaction, deal)).id,
      undoAllowed,
      hintsAllowed,
      repeated,
      openedAt: new Date(now),
      closesAt: new Date(closesAt),
    },
  });
  await completeIfFull(transaction, club);
}

/** A closed round is read only after its unfinished games have reached the board. */
export function settleRounds({ endings }: Parts<'endings'>, clubId: string): Promise<void> {
  return endings.expireOverdue({ deal: { round: { clubId } } });
}

/**
 * The player's unfinished game of a round, or a new one. Only their first on these cards counts. Games outlast a
 * membership, so leaving and coming back changes nothing.
 */
export function gameFor(
  { database, clock }: Parts<'database' | 'clock'>,
  round: RoundRow,
  playerId: string,
): Promise<string> {
  return database.$transaction(async (transaction) => {
    await lock(transaction, 'player', playerId);
    const deal = await transaction.deal.findUniqueOrThrow({ where: { id: round.dealId } });
    const games = await transaction.game.findMany({
      where: { playerId, deal: { fingerprint: deal.fingerprint } },
      select: { id: true, dealId: true, status: true, deadline: true },
      orderBy: { number: 'asc' },
    });
    const now = clock();
    const unfinished = games.find(
      ({ dealId, status, deadline }) =>
        dealId === deal.id && status === 'playing' && now < (deadline?.getTime() ?? Infinity),
    );
    if (unfinished) return unfinished.id;
    const game = { playerId, deal: readDeal(deal), origin: 'round', beganAt: now } as const;
    const { clubId, undoAllowed, hintsAllowed, closesAt } = round;
    if (games.length > 0 || now >= closesAt.getTime()) return insertGame(transaction, { ...game, practice: true });
    await transaction.roundSchedule.updateMany({ where: { clubId: clubId ?? '' }, data: { unplayed: 0 } });
    return insertGame(transaction, { ...game, undoAllowed, hintsAllowed, deadline: closesAt.getTime() });
  });
}

export async function describeRounds(
  database: Database,
  club: OpenedClub,
  rounds: RoundRow[],
  viewerId: string | null,
  now: number,
): Promise<Round[]> {
  const placings = await placingsOf(database, club.id, rounds);
  const leaders = await database.player.findMany({
    where: { id: { in: placings.flatMap(({ playerIds, played }) => playerIds.slice(0, Math.min(1, played))) } },
    ...WITH_PLAYER.player,
  });
  const tries = await database.game.findMany({
    where: { playerId: viewerId ?? '', ranked: true, dealId: { in: rounds.map(({ dealId }) => dealId) } },
    include: WITH_PLAYER,
  });
  return rounds.map(({ id, number, variant, dealId, undoAllowed, hintsAllowed, openedAt, closesAt }, index) => {
    const { playerIds = [], played = 0 } = placings[index] ?? {};
    const leader = played > 0 && leaders.find((player) => player.id === playerIds[0]);
    const own = tries.find((game) => game.dealId === dealId);
    return {
      id,
      club: { id: club.id, name: club.name },
      number,
      variant: variant as VariantId,
      undoAllowed,
      hintsAllowed,
      openedAt: openedAt.getTime(),
      closesAt: closesAt.getTime(),
      open: now < closesAt.getTime(),
      players: playerIds.length,
      leader: leader ? playerOf(leader) : null,
      firstGame: own ? summaryOf(own) : null,
      rank: playerIds.indexOf(viewerId ?? '') + 1 || null,
      organiser: club.organiser,
      now,
    };
  });
}
