import type { VariantId } from '@spinneret/engine';
import type { Race } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { type Clock, SECOND } from '../../platform/time.ts';
import type { Endings } from '../games/endings.ts';
import { WITH_PLAYER, summaryOf } from '../games/rows.ts';
import { attendanceKey } from '../live/news.ts';
import { stillKept } from './contests.ts';

const IN_FULL = { entrants: { include: { ...WITH_PLAYER, game: true }, orderBy: { seat: 'asc' } } } as const;
type ContestRow = Prisma.ContestGetPayload<{ include: typeof IN_FULL }>;

function statusOf({ startsAt, finishedAt }: ContestRow, now: number): Race['status'] {
  if (finishedAt) return 'finished';
  if (!startsAt) return 'waiting';
  return now < startsAt.getTime() ? 'countdown' : 'running';
}

function deadlineOf({ startsAt, timeLimit }: ContestRow): number | null {
  return startsAt && startsAt.getTime() + timeLimit * SECOND;
}

export class ContestReader {
  constructor(
    private readonly database: Database,
    private readonly endings: Endings,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /** The latest contests that match. A deadline that has passed is applied first, whether or not a timer has fired. */
  async read(where: Prisma.ContestWhereInput, take = 1): Promise<Race[]> {
    const { database, clock, endings, presence } = this;
    const now = clock();
    const read = (): Promise<ContestRow[]> =>
      database.contest.findMany({
        where: { AND: [where, stillKept(now)], entrants: { some: {} } },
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
    const winners = await database.entrant.findMany({
      where: { place: 1, contest: { seriesId: { in: rows.map(({ seriesId }) => seriesId) } } },
      select: { playerId: true, contest: { select: { seriesId: true, createdAt: true } } },
    });

    return rows.map((row) => {
      const status = statusOf(row, now);
      const dealt = status === 'running' || status === 'finished';
      const wins = winners.filter(
        ({ contest }) => contest.seriesId === row.seriesId && contest.createdAt <= row.createdAt,
      );
      return {
        id: row.id,
        variant: row.variant as VariantId,
        status,
        code: row.code?.toUpperCase() ?? null,
        hostId: row.entrants[0]?.playerId ?? '',
        timeLimit: row.timeLimit,
        undoAllowed: row.undoAllowed,
        spectators: row.spectators as Race['spectators'],
        players: row.entrants.map(({ player, game, place }) => ({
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
}
