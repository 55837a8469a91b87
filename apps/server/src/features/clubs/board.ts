import { hasPlayed, progressKey } from '@spinneret/engine';
import { traitsOf } from '@spinneret/protocol';
import { durationOf } from '../../core/games/rows.ts';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Round } from '../../platform/database/generated/client.ts';
import { memberIdsOf } from './members.ts';

export const ROUND_BOARDS = 'round/';
/** An untouched deal may have the best score, so such a try comes after all that were played. */
const UNPLAYED = 1;

export function roundBoard({ id }: Pick<Round, 'id'>): BoardName {
  return { name: ROUND_BOARDS + id };
}

function orderOf(game: GameRow): NewBoardEntry['order'] {
  if (!hasPlayed(game)) return [UNPLAYED, 0, 0];
  return game.status === 'won' ? [-game.sets, -game.score, durationOf(game)] : progressKey(game);
}

export async function roundsOf(
  transaction: Queries,
  games: GameRow[],
): Promise<Pick<Round, 'id' | 'dealId' | 'clubId'>[]> {
  const dealIds = games.filter((game) => game.ranked && traitsOf(game).round).map(({ dealId }) => dealId);
  if (dealIds.length === 0) return [];
  return transaction.$queryRaw`
    SELECT id, deal_id AS "dealId", club_id AS "clubId" FROM rounds WHERE deal_id = ANY (${dealIds})`;
}

export async function roundEntries(transaction: Queries, games: GameRow[]): Promise<NewBoardEntry[]> {
  const rounds = new Map((await roundsOf(transaction, games)).map((round) => [round.dealId, round]));
  return games.flatMap((game): NewBoardEntry[] => {
    const round = rounds.get(game.dealId);
    return round ? [{ board: roundBoard(round), game, order: orderOf(game) }] : [];
  });
}

interface Placing {
  /** The present members on the board, the best first. */
  playerIds: string[];
  /** How many of them made a move. */
  played: number;
}

/** One for each round, in their order. */
export async function placingsOf(
  database: Database | Transaction,
  clubId: string,
  rounds: Pick<Round, 'id'>[],
): Promise<Placing[]> {
  // Text, since a season's ten thousand ids cost several times as much as JSON at both ends.
  const rows = await database.$queryRaw<{ ids: string | null; played: number }[]>`
    SELECT placed.* FROM unnest(${rounds.map((round) => roundBoard(round).name)}::text[])
      WITH ORDINALITY AS asked (name, place)
    CROSS JOIN LATERAL (
      SELECT string_agg(player_id, ' ' ORDER BY first, second, third, achieved_at, game_id) AS ids,
        (count(*) FILTER (WHERE first < ${UNPLAYED}))::int AS played
      FROM standings WHERE board = asked.name AND (player_id IN (${memberIdsOf(clubId)})) IS TRUE
    ) AS placed ORDER BY asked.place`;
  return rows.map(({ ids, played }) => ({ playerIds: ids?.split(' ') ?? [], played }));
}
