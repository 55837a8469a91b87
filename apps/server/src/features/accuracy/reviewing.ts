import { formatRecord } from '@spinneret/engine';
import { originsWhere } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { type WhichGames, findGames } from '../../core/games/queries.ts';
import { isDatabaseAway } from '../../platform/database/faults.ts';
import { Failure } from '../../platform/failure.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { MINUTE } from '../../platform/time.ts';
import { saveExercises } from './exercises.ts';

/** Raise it with any change to the model, the hints or the formula: every stored review is then made again. */
export const REVIEW_VERSION = 2;
/** A review on today's scale, and one that is not. */
export const CURRENT = { version: { gte: REVIEW_VERSION } };
const OUTDATED = { version: { lt: REVIEW_VERSION } };
/** How many outdated reviews are queued at a time. */
const BACKLOG = 10;
/** How many reviewed games a player's chart shows. */
export const GRAPH_LENGTH = 100;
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
 * Queues those of the latest games that have no review or an outdated one, and says how many wait. A game joins the
 * queue only once its deal is open to all, so the table of reviews holds nothing secret.
 */
export async function askForReviews(
  { database, reader, clock }: Parts<'database' | 'reader' | 'clock'>,
  games: WhichGames & { playerId: string },
): Promise<number> {
  const latest = (await findGames(database, { ...games, ...REVIEWED }, LATEST)).map(({ id }) => id);
  const waiting = (await findGames(database, { ...games, review: OUTDATED }, GRAPH_LENGTH)).map(({ id }) => id);
  for (const { id } of await findGames(database, { id: { in: latest }, review: null })) {
    if ((await reader.open(id, games.playerId)).access.share) waiting.push(id);
  }
  if (waiting.length > 0) await database.$executeRaw(addingJobs('review', waiting, clock()));
  return waiting.length;
}

/** A few games whose reviews are to be made again, though nobody has asked. */
export async function findOutdated({ database }: Parts<'database'>): Promise<string[]> {
  const rows = await database.review.findMany({
    where: OUTDATED,
    select: { gameId: true },
    orderBy: { version: 'asc' },
    take: BACKLOG,
  });
  return rows.map(({ gameId }) => gameId);
}

export async function reviewGame(
  parts: Parts<'database' | 'store' | 'solver' | 'clock'>,
  gameId: string,
): Promise<void> {
  const { database, store, solver, clock } = parts;
  if (await database.review.count({ where: { gameId, ...CURRENT } })) return;
  const save = (accuracy: number | null, mistakes: string[]): Promise<unknown> => {
    const review = { accuracy, mistakes: mistakes.join(' '), version: REVIEW_VERSION };
    return database.review.upsert({ where: { gameId }, create: { gameId, ...review }, update: review });
  };
  try {
    const { record } = await store.replay(await store.row(gameId));
    const { accuracy, decisions, kinds, exercises } = await solver.prepare('review', { record: formatRecord(record) });
    // The solver was given no peeks, but a game's `seq` counts them.
    const seqs = record.actions.flatMap(({ kind }, seq) => (kind === 'peek' ? [] : [seq]));
    const placed = exercises.map((exercise) => ({ ...exercise, seq: seqs[exercise.seq]! }));
    await saveExercises(database, gameId, placed, clock());
    await save(decisions >= FEWEST_DECISIONS ? accuracy : null, kinds);
  } catch (error) {
    // Such a game would fail again, and its player's page would wait for it for ever.
    if (!(error instanceof Failure) && !isDatabaseAway(error)) await save(null, []);
    throw error;
  }
}
