import type { ReplyOf, Season } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { WITH_PLAYER } from '../../core/games/rows.ts';
import { keepPlayers } from '../../core/players/locks.ts';
import { playerOf } from '../../core/players/names.ts';
import { findPlayers } from '../../core/players/players.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Club, Prisma } from '../../platform/database/generated/client.ts';
import { randomId } from '../../platform/random.ts';
import { placingsOf } from './board.ts';
import { type ClubWithRole, lockClubs, memberIdsOf, clubTopic } from './members.ts';
import { type Finish, countedRounds, seasonTable } from './points.ts';

const PAGE_SIZE = 10;

export const WITH_ROUNDS = {
  rounds: { select: { id: true, number: true, dealId: true, closesAt: true }, orderBy: { number: 'asc' } },
} as const;
type SeasonRow = Prisma.SeasonGetPayload<{ include: typeof WITH_ROUNDS }>;

/** The season that a club's next round belongs to. The caller has locked the club. */
export async function seasonForRound(transaction: Transaction, clubId: string): Promise<string> {
  const seasons = await transaction.season.findMany({ where: { clubId, complete: false }, orderBy: { number: 'asc' } });
  if (seasons[0]) return seasons[0].id;
  const number = (await transaction.season.count({ where: { clubId } })) + 1;
  return (await transaction.season.create({ data: { id: randomId(), clubId, number } })).id;
}

export async function completeIfFull(transaction: Transaction, { id: clubId, seasonLength }: Club): Promise<void> {
  const seasons = await transaction.season.findMany({ where: { clubId, complete: false }, include: WITH_ROUNDS });
  const full = seasons.filter(({ rounds }) => rounds.length >= seasonLength).map(({ id }) => id);
  await transaction.season.updateMany({ where: { id: { in: full } }, data: { complete: true } });
}

async function tableSoFar(database: Database | Transaction, { clubId, rounds }: SeasonRow): Promise<Finish[]> {
  const placings = await placingsOf(database, clubId, rounds);
  return seasonTable(placings.map(({ playerIds, played }) => playerIds.slice(0, played)));
}

function dueAt(now: number): Omit<Prisma.SeasonWhereInput, 'id'> {
  return { endedAt: null, complete: true, rounds: { none: { closesAt: { gt: new Date(now) } } } };
}

export async function dueSeasons({ database, clock }: Parts<'database' | 'clock'>): Promise<string[]> {
  return (await database.season.findMany({ where: dueAt(clock()), select: { id: true } })).map(({ id }) => id);
}

/** Stores the final table of each season whose last round has closed. Any node may, and so may a read. */
export async function endSeasons(
  parts: Parts<'database' | 'clock' | 'endings' | 'news'>,
  among: Prisma.SeasonWhereInput = {},
): Promise<void> {
  const { database, clock, endings, news } = parts;
  const due = dueAt(clock());
  for (const season of await database.season.findMany({ where: { ...among, ...due }, include: WITH_ROUNDS })) {
    const { id, clubId, rounds } = season;
    await endings.expireOverdue({ dealId: { in: rounds.map(({ dealId }) => dealId) } });
    await database.$transaction(async (transaction) => {
      // The table names these players, and one who is being merged or deleted is waiting for the club.
      await keepPlayers(transaction, memberIdsOf(clubId));
      await lockClubs(transaction, [clubId]);
      const endedAt = new Date(rounds.length > 0 ? Math.max(...rounds.map(({ closesAt }) => +closesAt)) : clock());
      const { count } = await transaction.season.updateMany({ where: { id, ...due }, data: { endedAt } });
      if (count === 0) return;
      const table = await tableSoFar(transaction, season);
      await transaction.seasonFinish.createMany({ data: table.map((row) => ({ ...row, seasonId: id })) });
    });
    news.changed(clubTopic(clubId));
  }
}

export async function describeSeason(database: Database, club: ClubWithRole, season: SeasonRow): Promise<Season> {
  const { id, number, complete, endedAt, rounds } = season;
  const table = endedAt
    ? await database.seasonFinish.findMany({ where: { seasonId: id }, orderBy: [{ rank: 'asc' }, { playerId: 'asc' }] })
    : await tableSoFar(database, season);
  const where = { id: { in: table.map(({ playerId }) => playerId) } };
  const players = new Map((await findPlayers(database, where)).map((each) => [each.id, each]));
  return {
    id,
    club: { id: club.id, name: club.name },
    number,
    endedAt: endedAt?.getTime() ?? null,
    length: complete ? rounds.length : club.seasonLength,
    rounds: rounds.map((round) => round.number),
    counted: countedRounds(rounds.length),
    organiser: club.organiser,
    table: table.flatMap(({ playerId, rank, points, places }) => {
      const player = players.get(playerId);
      return player ? [{ rank, player: playerOf(player), points, places }] : [];
    }),
  };
}

export async function seasonsOf(
  database: Database,
  club: ClubWithRole,
  before?: number,
): Promise<ReplyOf<'GET /clubs/:id/seasons'>> {
  const played = { clubId: club.id, rounds: { some: {} } };
  const [earliest, ...later] = await database.season.findMany({
    where: { ...played, endedAt: null },
    include: WITH_ROUNDS,
    orderBy: { number: 'asc' },
  });
  const present =
    earliest ?? (await database.season.findFirst({ where: played, include: WITH_ROUNDS, orderBy: { number: 'desc' } }));
  const ended = await database.season.findMany({
    where: { clubId: club.id, number: { lt: before }, finishes: { some: { rank: 1 } } },
    include: { finishes: { where: { rank: 1 }, include: WITH_PLAYER, orderBy: { playerId: 'asc' } } },
    orderBy: { number: 'desc' },
    take: PAGE_SIZE + 1,
  });
  return {
    present: present && (await describeSeason(database, club, present)),
    later: await Promise.all(later.map((season) => describeSeason(database, club, season))),
    ended: ended.slice(0, PAGE_SIZE).map(({ id, number, endedAt, finishes }) => ({
      id,
      number,
      endedAt: Number(endedAt),
      winners: finishes.map(({ player }) => playerOf(player)),
      points: finishes[0]?.points ?? 0,
    })),
    next: ended.length > PAGE_SIZE ? (ended[PAGE_SIZE - 1]?.number ?? null) : null,
  };
}
