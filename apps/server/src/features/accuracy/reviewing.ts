import { formatRecord } from '@spinneret/engine';
import { originsWhere } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { type WhichGames, findGames } from '../../core/games/queries.ts';
import { isDatabaseAway } from '../../platform/database/faults.ts';
import { Failure } from '../../platform/failure.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { MINUTE } from '../../platform/time.ts';

/** How many of a player's latest games are reviewed when somebody asks. */
export const LATEST = 20;
/** With fewer, one choice would make the figure. */
const FEWEST_DECISIONS = 5;
/** A game waits this long, and must then be asked for again, so no work is done for a page that has been left. */
export const PATIENCE = MINUTE;

/** A restart is played with its cards known, and a carried-on game begins with moves from another. */
const REVIEWED: WhichGames = {
  origin: { in: originsWhere(({ playedHere, byPerson }) => playedHere && byPerson) },
  cameFrom: null,
  status: { not: 'playing' },
  plays: { gte: FEWEST_DECISIONS },
};

/**
 * Queues those of the latest games that have no review, and says how many wait. A game joins the queue only once its
 * deal is open to all, so the table of reviews holds nothing secret.
 */
export async function askForReviews(
  { database, reader, clock }: Parts<'database' | 'reader' | 'clock'>,
  games: WhichGames & { playerId: string },
): Promise<number> {
  const latest = (await findGames(database, { ...games, ...REVIEWED }, LATEST)).map(({ id }) => id);
  const waiting: string[] = [];
  for (const { id } of await findGames(database, { id: { in: latest }, review: null })) {
    if ((await reader.open(id, games.playerId)).access.share) waiting.push(id);
  }
  if (waiting.length > 0) await database.$executeRaw(addingJobs('review', waiting, clock()));
  return waiting.length;
}

export async function reviewGame(parts: Parts<'database' | 'store' | 'solver'>, gameId: string): Promise<void> {
  const { database, store, solver } = parts;
  if (await database.review.count({ where: { gameId } })) return;
  const save = (accuracy: number | null, mistakes: string[]): Promise<unknown> =>
    database.review.createMany({ data: { gameId, accuracy, mistakes: mistakes.join(' ') }, skipDuplicates: true });
  try {
    const { record } = await store.replay(await store.row(gameId));
    const { accuracy, decisions, kinds } = await solver.prepare('review', { record: formatRecord(record) });
    await save(decisions >= FEWEST_DECISIONS ? accuracy : null, kinds);
  } catch (error) {
    // Such a game would fail again, and its player's page would wait for it for ever.
    if (!(error instanceof Failure) && !isDatabaseAway(error)) await save(null, []);
    throw error;
  }
}
