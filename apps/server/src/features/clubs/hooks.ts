import type { ReplyOf } from '@spinneret/protocol';
import type { Hooks } from '../../core/core.ts';
import { findGames } from '../../core/games/queries.ts';
import { nameOfPlayer } from '../../core/players/players.ts';
import { removeStandings, sizeOfBoard } from '../../core/standings/deal-boards.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';
import { ROUND_BOARDS, roundEntries, roundsOf } from './board.ts';
import { requireMember, removeMember, lockClubs, memberIdsOf, clubTopic } from './members.ts';
import { roundSecret } from './secret.ts';

/** As long as a visitor who never played is kept. */
const UNUSED_LIFETIME = 30 * DAY;

async function clubIdsOf(database: Database | Transaction, playerId: string): Promise<string[]> {
  return (await database.member.findMany({ where: { playerId } })).map(({ clubId }) => clubId);
}

/** The player keeps every club of both, with the higher role and the longer standing, and the better of two finishes. */
async function mergePlayers(transaction: Transaction, fromId: string, intoId: string): Promise<void> {
  await lockClubs(transaction, await clubIdsOf(transaction, fromId));
  await transaction.$executeRaw`
    WITH moved AS (DELETE FROM members WHERE player_id = ${fromId} RETURNING *)
    INSERT INTO members (club_id, player_id, organiser, joined_at)
    SELECT club_id, ${intoId}, organiser, joined_at FROM moved
    ON CONFLICT (club_id, player_id) DO UPDATE
    SET organiser = members.organiser OR excluded.organiser, joined_at = least(members.joined_at, excluded.joined_at)`;
  await transaction.$executeRaw`
    WITH moved AS (DELETE FROM season_finishes WHERE player_id = ${fromId} RETURNING *)
    INSERT INTO season_finishes (season_id, player_id, rank, points, places)
    SELECT season_id, ${intoId}, rank, points, places FROM moved
    ON CONFLICT (season_id, player_id) DO UPDATE
    SET rank = excluded.rank, points = excluded.points, places = excluded.places
    WHERE excluded.rank < season_finishes.rank`;
}

async function deleting(transaction: Transaction, playerId: string): Promise<void> {
  await lockClubs(transaction, await clubIdsOf(transaction, playerId));
  // Read again, since one may have been deleted while this waited.
  for (const clubId of await clubIdsOf(transaction, playerId)) await removeMember(transaction, clubId, playerId);
  // A season keeps its winner, under no name.
  await transaction.seasonFinish.deleteMany({ where: { playerId, rank: { gt: 1 } } });
}

async function download(database: Database, playerId: string): Promise<Pick<ReplyOf<'GET /me/export'>, 'clubs'>> {
  const own = { where: { playerId } };
  const tries = await findGames(database, { playerId, ranked: true, deal: { round: { clubId: { not: null } } } });
  const tried = await database.round.findMany({ where: { dealId: { in: tries.map(({ dealId }) => dealId) } } });
  const rounds = tries
    .toReversed()
    .flatMap(({ id, dealId }) =>
      tried.filter((round) => round.dealId === dealId).map((round) => ({ ...round, gameId: id })),
    );
  const finishes = await database.seasonFinish.findMany({ ...own, include: { season: true } });
  const played = [...rounds, ...finishes.map(({ season }) => season)].flatMap(({ clubId }) => clubId ?? []);
  const clubs = await database.club.findMany({
    where: { id: { in: [...new Set([...played, ...(await clubIdsOf(database, playerId))])] } },
    include: { members: own },
    orderBy: { createdAt: 'asc' },
  });
  return {
    clubs: clubs.map(({ id, name, members: [member] }) => ({
      id,
      name: member ? name : '',
      joinedAt: member?.joinedAt.getTime() ?? null,
      organiser: member?.organiser ?? false,
      rounds: rounds.filter(({ clubId }) => clubId === id),
      seasons: finishes
        .filter(({ season }) => season.clubId === id)
        .map(({ season, rank, points }) => ({ number: season.number, rank, points })),
    })),
  };
}

async function cleanUp(database: Database, now: number): Promise<void> {
  const longAgo = new Date(now - UNUSED_LIFETIME);
  const active = [{ joinedAt: { gte: longAgo } }, { player: { games: { some: { plays: { gt: 0 } } } } }];
  await database.club.deleteMany({
    where: { members: { none: { OR: active } }, rounds: { none: { closesAt: { gte: longAgo } } } },
  });
  await database.clubInvitation.deleteMany({ where: { contest: { startsAt: { not: null } } } });
  // A day late, so that no game of the round is still on its way to the board.
  const over = { clubId: null, closesAt: { lt: new Date(now - DAY) } };
  await removeStandings(database, ROUND_BOARDS, { deal: { round: over } });
  await database.round.deleteMany({ where: over });
}

export const clubHooks: Hooks = {
  secret: roundSecret,
  boardEntries: roundEntries,
  keeps: {
    players: { OR: [{ members: { some: {} } }, { finishes: { some: {} } }] },
    deals: { round: { isNot: null } },
  },
  mergePlayers,
  deleting,
  download,
  cleanUp,
  shownIn: async (database, playerId) => (await clubIdsOf(database, playerId)).map(clubTopic),

  async ended(transaction, games) {
    return (await roundsOf(transaction, games)).flatMap(({ clubId }) => (clubId ? clubTopic(clubId) : []));
  },

  async boardFilter(database, { club }, viewerId) {
    return club === undefined ? undefined : memberIdsOf((await requireMember(database, club, viewerId)).id);
  },

  async refusedTopics(database, subscriptions) {
    const toClubs = subscriptions.filter(({ topic }) => topic.startsWith('club:'));
    if (toClubs.length === 0) return [];
    const where = { playerId: { in: toClubs.flatMap(({ playerId }) => playerId ?? []) } };
    const members = await database.member.findMany({ where, select: { clubId: true, playerId: true } });
    const allowed = new Set(members.map(({ clubId, playerId }) => `club:${clubId} ${playerId}`));
    return toClubs.filter(({ topic, playerId }) => !allowed.has(`${topic} ${playerId}`));
  },

  async digests(database, rooms) {
    const ids = rooms.flatMap((room) => /^club:(.+)/.exec(room)?.[1] ?? []);
    if (ids.length === 0) return [];
    return database.$queryRaw`
      SELECT 'club:' || clubs.id AS topic, md5(concat(clubs::text,
        (SELECT string_agg((player_id, organiser, ${nameOfPlayer(Prisma.raw('player_id'))})::text, '' ORDER BY player_id)
         FROM members WHERE club_id = clubs.id),
        (SELECT round_schedules::text FROM round_schedules WHERE club_id = clubs.id),
        (SELECT string_agg(race_id, '' ORDER BY race_id) FROM club_invitations WHERE club_id = clubs.id),
        (SELECT string_agg(seasons::text || rounds.id ||
           ${sizeOfBoard(Prisma.sql`${ROUND_BOARDS} || rounds.id`)}, '' ORDER BY rounds.number)
         FROM seasons JOIN rounds ON season_id = seasons.id WHERE seasons.club_id = clubs.id AND ended_at IS NULL)
      )) AS digest FROM clubs WHERE id = ANY (${ids})`;
  },
};
