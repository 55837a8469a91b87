import type { VariantId } from '@spinneret/engine';
import type { Race } from '@spinneret/protocol';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import { attendanceKey } from '../../core/live/news.ts';
import type { Services } from '../../core/services.ts';
import { SECOND } from '../../platform/time.ts';
import { stillKept } from './races.ts';

const IN_FULL = { racers: { include: { ...WITH_PLAYER, game: true }, orderBy: { seat: 'asc' } } } as const;
type RaceRow = Prisma.RaceGetPayload<{ include: typeof IN_FULL }>;

function statusOf({ startsAt, finishedAt }: RaceRow, now: number): Race['status'] {
  if (finishedAt) return 'finished';
  if (!startsAt) return 'waiting';
  return now < startsAt.getTime() ? 'countdown' : 'running';
}

function deadlineOf({ startsAt, timeLimit }: RaceRow): number | null {
  return startsAt && startsAt.getTime() + timeLimit * SECOND;
}

/** The latest races that match. A deadline that has passed is applied first, whether or not a timer has fired. */
export async function readRaces(services: Services, where: Prisma.RaceWhereInput, take = 1): Promise<Race[]> {
  const { database, clock, endings, presence } = services;
  const now = clock();
  const read = (): Promise<RaceRow[]> =>
    database.race.findMany({
      where: { AND: [where, stillKept(now)], racers: { some: {} } },
      include: IN_FULL,
      orderBy: { createdAt: 'desc' },
      take,
    });
  let rows = await read();
  const overdue = rows.flatMap((row) =>
    !row.finishedAt && now >= (deadlineOf(row) ?? Infinity) ? (row.dealId ?? []) : [],
  );
  if (overdue.length > 0) {
    await endings.expireOverdue({ dealId: { in: overdue } });
    rows = await read();
  }
  const winners = await database.racer.findMany({
    where: { place: 1, race: { seriesId: { in: rows.map(({ seriesId }) => seriesId) } } },
    select: { playerId: true, race: { select: { seriesId: true, createdAt: true } } },
  });

  return rows.map((row) => {
    const status = statusOf(row, now);
    const dealt = status === 'running' || status === 'finished';
    const wins = winners.filter(({ race }) => race.seriesId === row.seriesId && race.createdAt <= row.createdAt);
    return {
      id: row.id,
      variant: row.variant as VariantId,
      status,
      code: row.code?.toUpperCase() ?? null,
      hostId: row.racers[0]?.playerId ?? '',
      timeLimit: row.timeLimit,
      undoAllowed: row.undoAllowed,
      spectators: row.spectators as Race['spectators'],
      players: row.racers.map(({ player, game, place }) => ({
        player,
        gameId: dealt && game ? game.id : null,
        place,
        game: dealt && game ? summaryOf({ ...game, player }) : null,
        present: presence.count(attendanceKey(`race:${row.id}`, player.id)) > 0,
        tally: wins.filter(({ playerId }) => playerId === player.id).length,
      })),
      startsAt: row.startsAt?.getTime() ?? null,
      deadline: deadlineOf(row),
      rematchId: row.rematchId,
      now,
    };
  });
}
