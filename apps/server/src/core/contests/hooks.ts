import type { Transaction } from '../../platform/database/database.ts';
import type { AccessHooks } from '../access/hooks.ts';
import type { GameHooks } from '../games/ports.ts';
import type { TopicHooks } from '../live/topics.ts';
import type { PlayerHooks } from '../players/hooks.ts';
import { contestsAmong, stillKept } from './contests.ts';
import { givePlaces } from './places.ts';
import { contestSecret } from './secret.ts';

/** Runs a game's time out at its last action. The sweep then ends it, under locks that cannot be taken from here. */
async function callTime(transaction: Transaction, gameIds: string[]): Promise<void> {
  await transaction.$executeRaw`
    UPDATE games SET deadline = coalesce(last_action_at, began_at) WHERE id = ANY(${gameIds}) AND status = 'playing'`;
}

function playingEntrants(
  transaction: Transaction,
  playerId: string,
): Promise<{ contestId: string; gameId: string | null }[]> {
  const where = { playerId, game: { status: 'playing' } } as const;
  return transaction.entrant.findMany({ where, orderBy: [{ game: { seq: 'desc' } }, { seat: 'asc' }] });
}

export const contestHooks: AccessHooks & GameHooks & PlayerHooks & TopicHooks = {
  ended: givePlaces,
  secret: contestSecret,
  // Other people's contests must stay whole.
  keeps: {
    games: { entrant: { isNot: null } },
    players: { entrants: { some: {} } },
    deals: { contests: { some: {} } },
  },

  async mergePlayers(transaction, fromId, intoId) {
    const bothWaiting = { startsAt: null, entrants: { some: { playerId: intoId } } };
    await transaction.entrant.deleteMany({ where: { playerId: fromId, contest: bothWaiting } });
    await transaction.entrant.updateMany({ where: { playerId: fromId }, data: { playerId: intoId } });
    // One person plays one game in a contest. A second would hold up the rest, so the one with more actions goes on.
    const playing = await playingEntrants(transaction, intoId);
    const spare = playing.filter((entrant) => entrant !== playing.find((each) => each.contestId === entrant.contestId));
    await callTime(
      transaction,
      spare.flatMap(({ gameId }) => gameId ?? []),
    );
  },

  async deleting(transaction, playerId) {
    await transaction.entrant.deleteMany({ where: { playerId, gameId: null } });
    const playing = await playingEntrants(transaction, playerId);
    await callTime(
      transaction,
      playing.flatMap(({ gameId }) => gameId ?? []),
    );
  },

  async shownIn(database, playerId) {
    const where = { finishedAt: null, entrants: { some: { playerId } } };
    return (await database.contest.findMany({ where, select: { id: true } })).map(({ id }) => `race:${id}` as const);
  },

  async download(database, playerId) {
    const entrants = await database.entrant.findMany({ where: { playerId } });
    return { races: entrants.map(({ contestId, gameId, place }) => ({ id: contestId, gameId, place })) };
  },

  async cleanUp(database, now) {
    await database.contest.deleteMany({ where: { startsAt: null, NOT: stillKept(now) } });
  },

  async digests(database, rooms) {
    const ids = contestsAmong(rooms);
    if (ids.length === 0) return [];
    return database.$queryRaw`
      SELECT 'race:' || races.id AS topic,
        md5(races::text || string_agg((players.id, name, place, status)::text, '' ORDER BY seat)) AS digest
      FROM races JOIN racers ON race_id = races.id JOIN players ON players.id = racers.player_id
        LEFT JOIN games ON games.id = game_id
      WHERE races.id = ANY(${ids}) GROUP BY races.id`;
  },
};
