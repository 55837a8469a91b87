import { forfeit } from '../../core/contests/contests.ts';
import type { Core, Feature, Hooks } from '../../core/core.ts';
import { findGames } from '../../core/games/queries.ts';
import type { Handle } from '../../platform/http/router.ts';
import { SECOND } from '../../platform/time.ts';
import { ratingBoard } from './board.ts';
import { ghostFor } from './ghosts.ts';
import { MatchQueue, stillAsking } from './queue.ts';
import { mergeRatings, rateMatch, updateRating } from './ratings.ts';
import { describeMatch, ratingsOf, waitingFor } from './reading.ts';
import { EarlyStops } from './early-stops.ts';

const GRAPH_LENGTH = 100;

const UNDER_WAY = { contest: { rated: true }, game: { status: 'playing' } } as const;

const hooks: Hooks = {
  ended: rateMatch,
  resultChanged: updateRating,

  async mergePlayers(transaction, fromId, intoId) {
    // The one who stays may have come into a match. If they are still waiting, they ask again.
    await transaction.seeker.deleteMany({ where: { playerId: { in: [fromId, intoId] } } });
    // One person plays one match, so only the one with more actions goes on.
    const playing = await findGames(transaction, { playerId: intoId, entrant: UNDER_WAY });
    const [kept] = playing.sort((one, other) => other.seq - one.seq);
    const elsewhere = { entrants: { none: { gameId: kept?.id } } };
    await forfeit(transaction, { AND: [UNDER_WAY, { playerId: intoId, contest: elsewhere }] });
    await mergeRatings(transaction, fromId, intoId);
  },

  async deleting(transaction, playerId) {
    const where = { playerId };
    await forfeit(transaction, { playerId, ...UNDER_WAY });
    await transaction.seeker.deleteMany({ where });
    await transaction.rating.deleteMany({ where });
    await transaction.ratingChange.deleteMany({ where });
  },

  download: async (database, playerId) => ({ ratings: await ratingsOf(database, playerId) }),

  async cleanUp(database, now) {
    await database.seeker.deleteMany({ where: { NOT: stillAsking(now) } });
  },
};

function serve(handle: Handle, core: Core): void {
  const { database, clock, jobs, limits } = core;
  const queue = new MatchQueue(core);
  const earlyStops = new EarlyStops(core);
  jobs.define('stopMatch', {
    find: () => earlyStops.due(),
    run: (id) => earlyStops.stop(id),
    batch: 100,
    retryAfter: 5 * SECOND,
  });

  handle('POST /pairings', async ({ asker, body }) => ({
    raceId: await queue.ask(asker.playerId, body.variant, body.rematchOf ?? null),
  }));
  handle('DELETE /pairings', async ({ asker }) => ({ raceId: await queue.leave(asker.playerId) }));
  handle('POST /matches/:id/decline', async ({ asker: { playerId }, params }) => {
    const where = { contestId: params.id, playerId, ...UNDER_WAY, game: { ...UNDER_WAY.game, seq: 0 } };
    await forfeit(database, where);
    return {};
  });
  handle('GET /pairings', async ({ viewerId }) => ({ waiting: await waitingFor(database, viewerId, clock()) }));
  handle('GET /ghosts/:variant', async ({ asker, params }) => {
    await limits.spend('games', asker.playerId);
    return { ghost: await ghostFor(core, asker.playerId, params.variant) };
  });
  handle('GET /matches/:id', ({ params }) => describeMatch(database, params.id, clock()));
  handle('GET /ratings/:variant', ({ viewerId, params, query }) =>
    ratingBoard(core, params.variant, viewerId, { ...query, noUndo: false }),
  );
  handle('GET /players/:id/ratings', async ({ params }) => ({
    ratings: await ratingsOf(database, params.id, GRAPH_LENGTH),
  }));
}

/** Quick matches: the queue, the rated races that it makes, and the ratings. */
export const pairing: Feature = { hooks, serve };
