import type { VariantId } from '@spinneret/engine';
import type { Accuracy } from '@spinneret/protocol';
import type { MistakeKind } from '@spinneret/solver';
import { listedFor } from '../../core/access/policy.ts';
import type { Core, Feature, Hooks } from '../../core/core.ts';
import { type WhichGames, findGames } from '../../core/games/queries.ts';
import { resultOf } from '../../core/games/results.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Handle } from '../../platform/http/router.ts';
import { allExercises, countReturning, deleteExercises, nextExercise, noteAttempt } from './exercises.ts';
import { CURRENT, GRAPH_LENGTH, PATIENCE, askForReviews, findOutdated, reviewGame } from './reviewing.ts';

function kindsIn(mistakes: string): MistakeKind[] {
  return mistakes.split(' ').filter(Boolean) as MistakeKind[];
}

async function accuracyIn(database: Database, where: WhichGames): Promise<Omit<Accuracy, 'pending'>> {
  const latest = await findGames(database, { ...where, review: { ...CURRENT, accuracy: { not: null } } }, GRAPH_LENGTH);
  const rows = await database.review.findMany({
    where: { gameId: { in: latest.map(({ id }) => id) } },
    include: { game: true },
    orderBy: { game: { number: 'desc' } },
  });
  const games = rows.toReversed().map(({ gameId, game, accuracy }) => ({
    gameId,
    variant: game.variant as VariantId,
    endedAt: resultOf(game).endedAt.getTime(),
    accuracy: accuracy!,
  }));
  const counts = new Map<MistakeKind, number>();
  for (const kind of rows.flatMap(({ mistakes }) => kindsIn(mistakes))) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const sum = games.reduce((sofar, { accuracy }) => sofar + accuracy, 0);
  return {
    games: games.sort((one, other) => one.endedAt - other.endedAt),
    average: games.length > 0 ? Math.round(sum / games.length) : null,
    mistakes: [...counts].map(([kind, count]) => ({ kind, count })).sort((one, other) => other.count - one.count),
  };
}

/** A review and its exercises belong to their game, so they are merged and deleted with it. */
const hooks: Hooks = {
  deleting: deleteExercises,
  async download(database, playerId) {
    const rows = await database.review.findMany({
      where: { game: { playerId } },
      orderBy: { game: { number: 'asc' } },
    });
    return {
      reviews: rows.map(({ gameId, accuracy, mistakes }) => ({ gameId, accuracy, mistakes: kindsIn(mistakes) })),
      exercises: await allExercises(database, playerId),
    };
  },
};

function serve(handle: Handle, core: Core): void {
  const { database, jobs, clock } = core;
  // The rest between reviews leaves a small host's processor to its players.
  const review = { run: (id: string) => reviewGame(core, id), dropAfter: PATIENCE };
  jobs.define('review', review);
  // A queue of its own, so that a page which waits is not kept behind the whole table.
  jobs.define('review-again', { ...review, find: () => findOutdated(core) });

  handle('GET /players/:id/accuracy', async ({ viewerId, params: { id }, query: { variant } }) => {
    await requirePlayer(database, id);
    const games = { ...listedFor(viewerId, core.hooks), playerId: id, variant };
    // In this order, a review that ends in between is never missing from an answer with none pending.
    const pending = await askForReviews(core, games);
    return { ...(await accuracyIn(database, games)), pending };
  });

  handle('GET /me/exercises/next', async ({ viewerId: playerId }) => {
    if (!playerId) return { exercise: null, returning: 0, pending: 0 };
    const pending = await askForReviews(core, { playerId });
    const kinds = (await accuracyIn(database, { playerId })).mistakes.map(({ kind }) => kind);
    const now = clock();
    const exercise = await nextExercise(database, playerId, kinds, now);
    return { exercise, returning: await countReturning(database, playerId, now), pending };
  });

  handle('POST /me/exercises/attempts', async ({ asker, body }) => {
    await noteAttempt(database, asker.playerId, body, clock());
    return {};
  });
}

/** A player's accuracy and exercises. A review costs more than a game does to serve, so one is made only on request. */
export const accuracy: Feature = { hooks, serve };
