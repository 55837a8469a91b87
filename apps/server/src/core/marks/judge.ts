import { isWhollyOpen, parseAction, unwrap } from '@spinneret/engine';
import { MAX_ACTIONS, originsWhere, traitsOf } from '@spinneret/protocol';
import { type Database, lock } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Deal, Game as GameRow } from '../../platform/database/generated/client.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { changeGame } from '../games/changes.ts';
import { readDeal } from '../games/deals.ts';
import { readLog } from '../games/logs.ts';
import type { FoundMarks, GameHooks, GameNews } from '../games/ports.ts';
import { isJudged } from '../games/results.ts';
import { registerPlays } from './first-plays.ts';
import { FEWEST_PLAYS, copiesGame, copiesSolution, isTooFast } from './rules.ts';
import { type Trail, trailOf } from './trail.ts';

/** How much of another game is read. One endless game must not slow every ending on its deal. */
const MOST_OF_A_SOURCE = 2000;

const JUDGED_ORIGINS = originsWhere(isJudged);

interface DealWithGames extends Pick<Deal, 'id' | 'variant' | 'start' | 'solution'> {
  /** Up to two other games on the deal that have been examined. */
  others: Pick<GameRow, 'id' | 'dealId' | 'playerId' | 'seq'>[];
}

async function dealWithGames(transaction: Queries, { id, dealId }: GameRow): Promise<DealWithGames> {
  const [stored] = await transaction.$queryRaw<[DealWithGames]>`
    SELECT id, variant, start, solution, to_json(ARRAY(
      SELECT json_build_object('id', id, 'dealId', deal_id, 'playerId', player_id, 'seq', seq) FROM games
      WHERE deal_id = deals.id AND id <> ${id} AND copied IS NOT NULL AND plays >= ${FEWEST_PLAYS}
        AND origin = ANY (${JUDGED_ORIGINS})
      LIMIT 2)) AS others
    FROM deals WHERE id = ${dealId}`;
  return stored;
}

/**
 * The ids of the games that this one may have copied. Most deals are played once, and their plays would take more disk
 * than all the rest of the game. So a deal's first game is registered only when a second comes to be examined.
 */
async function suspectsOf(transaction: Queries, game: GameRow, trail: Trail, stored: DealWithGames): Promise<string[]> {
  const [first, another] = stored.others;
  if (!first) return [];
  if (!another) {
    const itsTrail = await trailOf(readDeal(stored), await readLog(transaction, first.id, first.seq));
    await registerPlays(transaction, first, itsTrail);
  }
  const { earlier, later } = await registerPlays(transaction, game, trail);
  if (later.length > 0) await transaction.$executeRaw(addingJobs('judge', later, game.beganAt.getTime()));
  return earlier;
}

/** Works out an ended game's marks. The caller holds its deal and its player. */
export async function examine(transaction: Queries, game: GameRow): Promise<FoundMarks> {
  const exempt = game.cleared || !isJudged(traitsOf(game));
  if (exempt || game.plays < FEWEST_PLAYS) return { fast: false, copied: false };
  const stored = await dealWithGames(transaction, game);
  const deal = readDeal(stored);
  const trail = await trailOf(deal, await readLog(transaction, game.id, game.seq), game.beganAt.getTime());
  const fast = isTooFast(trail);
  const earlier = await suspectsOf(transaction, game, trail, stored);

  // Where hints were not counted, they may explain any likeness to another player.
  const hints = game.hints ?? MAX_ACTIONS;
  // With every card showing, one hint can be the whole of the solver's line.
  if (hints > 0 && isWhollyOpen(deal.variant)) return { fast, copied: false };
  const solution = stored.solution?.split(' ').map((text) => ({ action: unwrap(parseAction(text)), at: -Infinity }));
  // Following the hints may repeat a graded deal's proof, which a program like them found.
  if (solution && game.difficulty === null && copiesSolution(trail, await trailOf(deal, solution)))
    return { fast, copied: true };
  for (const id of earlier) {
    const source = await trailOf(deal, await readLog(transaction, id, MOST_OF_A_SOURCE));
    if (copiesGame(trail, source, hints)) return { fast, copied: true };
  }
  return { fast, copied: false };
}

/** Judges a game that was stored without its marks, or one about which more has come to light. */
export async function judgeGame(
  { database, hooks, news }: { database: Database; hooks: readonly GameHooks[]; news: GameNews },
  id: string,
): Promise<void> {
  const topics = await database.$transaction(async (transaction) => {
    const seen = await transaction.game.findUnique({ where: { id } });
    if (!seen) return [];
    await lock(transaction, 'deal', seen.dealId);
    await lock(transaction, 'player', seen.playerId);
    const game = await transaction.game.findUnique({ where: { id, playerId: seen.playerId } });
    if (game) return changeGame(transaction, hooks, game, await examine(transaction, game));
    // Its player has been merged with another, whose lock is not held.
    await transaction.$executeRaw(addingJobs('judge', [id], seen.beganAt.getTime()));
    return [];
  });
  for (const topic of topics) news.changed(topic);
}
