import { byProgress, hasPlayed } from '@spinneret/engine';
import { type Topic, traitsOf } from '@spinneret/protocol';
import { lock } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import { type Contest, type Entrant, type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { resultOf } from '../games/results.ts';
import { GAME_JSON, type GameJson, revive } from '../games/rows.ts';

interface Racer extends Pick<Entrant, 'contestId' | 'place' | 'forfeited'>, Pick<Contest, 'rated' | 'finishedAt'> {
  game: GameRow;
  deleted: boolean;
}

const contestDealOf = (games: GameRow[]): string | undefined => games.find((game) => traitsOf(game).contest)?.dealId;

async function racersOn(transaction: Queries, dealId: string, condition = Prisma.empty): Promise<Racer[]> {
  const rows = await transaction.$queryRaw<(Omit<Racer, 'game'> & { game: GameJson })[]>`
    SELECT race_id AS "contestId", place, forfeited, rated, finished_at AS "finishedAt", ${GAME_JSON} AS game,
      (SELECT deleted_at IS NOT NULL FROM players WHERE id = games.player_id) AS deleted
    FROM races JOIN racers ON race_id = races.id JOIN games ON games.id = game_id
    WHERE races.deal_id = ${dealId} ${condition} ORDER BY place, seat`;
  return rows.map((row) => ({ ...row, game: revive(row.game) }));
}

/** An untouched deal may have the best score, so playing at all comes first. Equals are parted by who got there first. */
export function byPlace(one: GameRow, other: GameRow): number {
  const reached = (game: GameRow): number => (game.lastActionAt ?? game.beganAt).getTime();
  return Number(hasPlayed(other)) - Number(hasPlayed(one)) || byProgress(one, other) || reached(one) - reached(other);
}

/** Two in a match who got equally far, and of whom neither won or left, share the first place. */
function isDraw([one, other]: Racer[]): boolean {
  if (!one?.rated || !other || one.forfeited || other.forfeited) return false;
  return one.game.status !== 'won' && byProgress(one.game, other.game) === 0;
}

/**
 * Gives a winner the next place at once, and places the rest when the last game ends, which finishes the contest.
 * One in which nobody played has no places, and neither has a rated one unless everyone played.
 */
export async function givePlaces(transaction: Queries, ended: GameRow[]): Promise<Topic[]> {
  const dealId = contestDealOf(ended);
  if (!dealId) return [];
  // While someone plays on, the whole field need not be read: a winner takes the next place, and nobody else has one.
  const [running] = await transaction.$queryRaw<{ id: string; rated: boolean }[]>`
    SELECT id, rated FROM races WHERE deal_id = ${dealId} AND EXISTS (
      SELECT FROM games JOIN racers ON game_id = games.id
      WHERE games.deal_id = ${dealId} AND status IS NOT DISTINCT FROM 'playing')`;
  const winner = ended.find(({ status }) => status === 'won');
  if (running && !(winner && running.rated)) {
    if (winner) {
      await transaction.$executeRaw`
        UPDATE racers SET place = (SELECT count(place) + 1 FROM racers WHERE race_id = ${running.id})
        WHERE game_id = ${winner.id}`;
    }
    return [`race:${running.id}`];
  }
  const racers = await racersOn(transaction, dealId);
  const { contestId, rated } = racers[0]!;
  const games = racers.map(({ game }) => game);
  const unplaced = racers.filter(({ place }) => place === null);
  const finished = unplaced.every(({ game }) => game.status !== 'playing');
  const placed = finished
    ? unplaced.toSorted(
        (one, other) => Number(one.forfeited) - Number(other.forfeited) || byPlace(one.game, other.game),
      )
    : unplaced.filter(({ game }) => game.status === 'won');
  if (placed.length > 0 && (rated ? games.every(hasPlayed) : games.some(hasPlayed))) {
    await transaction.$executeRaw`
      UPDATE racers SET place = ${games.length - unplaced.length} + CASE WHEN ${isDraw(placed)} THEN 1 ELSE placed.number END
      FROM unnest(${placed.map(({ game }) => game.id)}::text[]) WITH ORDINALITY AS placed (id, number)
      WHERE game_id = placed.id`;
  }
  if (finished) {
    const finishedAt = new Date(Math.max(...games.map((game) => resultOf(game).endedAt.getTime())));
    await transaction.$executeRaw`UPDATE races SET finished_at = ${finishedAt} WHERE id = ${contestId}`;
  }
  return [`race:${contestId}`];
}

/** If these endings have finished a rated match, its placed racers in order. Their players are then held. */
export async function finishedMatch(transaction: Queries, ended: GameRow[]): Promise<Racer[]> {
  const dealId = contestDealOf(ended);
  if (!dealId) return [];
  const placed = Prisma.sql`AND rated AND finished_at IS NOT NULL AND place IS NOT NULL`;
  const playerIds = (await racersOn(transaction, dealId, placed)).map(({ game }) => game.playerId);
  // A player may be being deleted, or merged with another, so they are read again once neither can be.
  for (const id of playerIds.sort()) await lock(transaction, 'player', id);
  return playerIds.length > 0 ? racersOn(transaction, dealId, placed) : [];
}
