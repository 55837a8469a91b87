import type { AccessHooks } from '../access/hooks.ts';
import type { EndingHooks } from '../games/ports.ts';
import type { TopicHooks } from '../live/lost-news.ts';
import type { PlayerHooks } from '../players/hooks.ts';
import { WAITING_LIFETIME } from './contests.ts';
import { givePlaces } from './places.ts';
import { contestSecret } from './secret.ts';

export const contestHooks: AccessHooks & EndingHooks & PlayerHooks & TopicHooks = {
  ended: givePlaces,
  secret: contestSecret,
  // Other people's contests must stay whole.
  keeps: {
    games: { entrant: { isNot: null } },
    players: { entrants: { some: {} } },
    deals: { contests: { some: {} } },
  },

  async joining(transaction, fromId, intoId) {
    const bothWaiting = { startsAt: null, entrants: { some: { playerId: intoId } } };
    await transaction.entrant.deleteMany({ where: { playerId: fromId, contest: bothWaiting } });
    await transaction.entrant.updateMany({ where: { playerId: fromId }, data: { playerId: intoId } });
  },

  async deleting(transaction, playerId) {
    await transaction.entrant.deleteMany({ where: { playerId, gameId: null } });
  },

  async download(database, playerId) {
    const entrants = await database.entrant.findMany({ where: { playerId } });
    return { races: entrants.map(({ contestId, gameId, place }) => ({ id: contestId, gameId, place })) };
  },

  async cleanUp(database, now) {
    await database.contest.deleteMany({
      where: { startsAt: null, createdAt: { lt: new Date(now - WAITING_LIFETIME) } },
    });
  },

  async digests(database, rooms) {
    const ids = rooms.flatMap((room) => /^race:(.*)/.exec(room)?.[1] ?? []);
    if (ids.length === 0) return [];
    return database.$queryRaw`
      SELECT 'race:' || id AS topic, md5(races::text || string_agg(racers::text, '' ORDER BY seat)) AS digest
      FROM races JOIN racers ON race_id = id WHERE id = ANY(${ids}) GROUP BY id`;
  },
};
