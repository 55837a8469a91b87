import type { Transaction } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { AccessHooks } from '../access/hooks.ts';
import { runOutAtLastAction } from '../games/changes.ts';
import type { GameHooks } from '../games/ports.ts';
import type { TopicHooks } from '../live/topics.ts';
import type { PlayerHooks } from '../players/hooks.ts';
import type { StandingsHooks } from '../standings/hooks.ts';
import { contestsAmong, stillKept, withinLifetime } from './contests.ts';
import { isLarge } from './entrants.ts';
import { givePlaces } from './places.ts';
import { contestSecret } from './secret.ts';

/** The games that a player has in play in contests, those with the most actions first. */
async function gamesInPlay(transaction: Transaction, playerId: string): Promise<{ contestId: string; id: string }[]> {
  const where = { playerId, game: { status: 'playing' } } as const;
  const entrants = await transaction.entrant.findMany({ where, orderBy: [{ game: { seq: 'desc' } }, { seat: 'asc' }] });
  return entrants.map(({ contestId, gameId }) => ({ contestId, id: gameId! }));
}

/** The viewer, and everyone whom they have raced under their own names. */
function racedBy(viewerId: string | null): Prisma.Sql {
  return Prisma.sql`
    SELECT ${viewerId}::text UNION
    SELECT rival.player_id FROM racers AS own JOIN racers AS rival USING (race_id) JOIN races ON id = race_id
    WHERE own.player_id = ${viewerId} AND own.game_id IS NOT NULL AND NOT made_up_names`;
}

export const contestHooks: AccessHooks & GameHooks & PlayerHooks & StandingsHooks & TopicHooks = {
  ended: givePlaces,
  secret: contestSecret,
  boardFilter: (_database, { raced }, viewerId) => Promise.resolve(raced ? racedBy(viewerId) : undefined),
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
    const playing = await gamesInPlay(transaction, intoId);
    const spare = playing.filter((game) => game !== playing.find((each) => each.contestId === game.contestId));
    await runOutAtLastAction(
      transaction,
      spare.map(({ id }) => id),
    );
  },

  async deleting(transaction, playerId) {
    await transaction.entrant.deleteMany({ where: { playerId, gameId: null } });
    const ids = (await gamesInPlay(transaction, playerId)).map(({ id }) => id);
    await runOutAtLastAction(transaction, ids);
  },

  async shownIn(database, playerId) {
    const where = { finishedAt: null, entrants: { some: { playerId } } };
    return (await database.contest.findMany({ where, select: { id: true } })).map(({ id }) => `race:${id}` as const);
  },

  async download(database, playerId) {
    const entrants = await database.entrant.findMany({
      where: { playerId },
      orderBy: [{ contest: { createdAt: 'asc' } }, { contestId: 'asc' }],
    });
    return { races: entrants.map(({ contestId, gameId, place }) => ({ id: contestId, gameId, place })) };
  },

  async cleanUp(database, now) {
    await database.contest.deleteMany({ where: { startsAt: null, NOT: stillKept(now) } });
    await database.contest.updateMany({
      where: { NOT: withinLifetime(now), code: { not: null } },
      data: { code: null },
    });
  },

  async digests(database, rooms) {
    const ids = contestsAmong(rooms);
    if (ids.length === 0) return [];
    return database.$queryRaw`
      SELECT 'race:' || races.id AS topic,
        md5(races::text || string_agg((players.id, name, place, status)::text, '' ORDER BY seat)) AS digest
      FROM races JOIN racers ON race_id = races.id JOIN players ON players.id = racers.player_id
        LEFT JOIN games ON games.id = game_id
      WHERE races.id = ANY(${ids}) AND NOT ${isLarge(Prisma.raw('races.id'))} GROUP BY races.id`;
  },
};
