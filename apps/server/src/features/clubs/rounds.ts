import type { VariantId } from '@spinneret/engine';
import type { Round, RoundRules } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { type NewDeal, storeDeal } from '../../core/games/deals.ts';
import { findGames } from '../../core/games/queries.ts';
import { resumeOrTry } from '../../core/games/resuming.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { playerOf } from '../../core/players/names.ts';
import { findPlayers } from '../../core/players/players.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Club, Round as RoundRow } from '../../platform/database/generated/client.ts';
import { randomId } from '../../platform/random.ts';
import { placingsOf } from './board.ts';
import type { ClubWithRole } from './members.ts';
import { completeIfFull, seasonForRound } from './seasons.ts';
import { notifyOfRound } from './waiting.ts';

interface NewRound extends Omit<RoundRules, 'variant'> {
  id?: string;
  deal: NewDeal;
  repeated: boolean;
  now: number;
  closesAt: number;
}

/** The caller has locked the club. */
export async function openRound(transaction: Transaction, club: Club, round: NewRound): Promise<void> {
  const { id = randomId(), deal, undoAllowed, hintsAllowed, repeated, now, closesAt } = round;
  const { _max: last } = await transaction.round.aggregate({ where: { clubId: club.id }, _max: { number: true } });
  const opened = await transaction.round.create({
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
  await notifyOfRound(transaction, opened);
  await completeIfFull(transaction, club);
}

/** A closed round is read only after its unfinished games have reached the board. */
export function expireClosedRounds({ endings }: Parts<'endings'>, clubId: string): Promise<void> {
  return endings.expireOverdue({ deal: { round: { clubId } } });
}

/** Games outlast a membership, so leaving and coming back gives no second try. */
export function startOrResumeGame(
  { database, clock }: Parts<'database' | 'clock'>,
  round: RoundRow,
  playerId: string,
): Promise<string> {
  return database.$transaction(async (transaction) => {
    const { clubId, dealId, undoAllowed, hintsAllowed, closesAt } = round;
    const rules = { undoAllowed, hintsAllowed };
    const wanted = { playerId, origin: 'round', dealId, closesAt: closesAt.getTime(), rules } as const;
    const { id, beganFirstTry } = await resumeOrTry(transaction, clock, wanted);
    if (beganFirstTry && clubId)
      await transaction.roundSchedule.updateMany({ where: { clubId }, data: { unplayed: 0 } });
    return id;
  });
}

export async function describeRounds(
  database: Database,
  club: ClubWithRole,
  rounds: RoundRow[],
  viewerId: string | null,
  now: number,
): Promise<Round[]> {
  const placings = await placingsOf(database, club.id, rounds);
  const leaderIds = placings.flatMap(({ playerIds, played }) => playerIds.slice(0, Math.min(1, played)));
  const leaders = await findPlayers(database, { id: { in: leaderIds } });
  const dealIds = rounds.map(({ dealId }) => dealId);
  const tries = await findGames(database, { playerId: viewerId ?? '', ranked: true, dealId: { in: dealIds } });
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
