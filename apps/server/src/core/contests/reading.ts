import type { VariantId } from '@spinneret/engine';
import type { Race } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { keepJson } from '../../platform/kept-json.ts';
import { Lanes } from '../../platform/lanes.ts';
import { type Clock, SECOND } from '../../platform/time.ts';
import type { Endings } from '../games/endings.ts';
import { summaryOf } from '../games/rows.ts';
import { playerOf } from '../players/names.ts';
import type { Attendance } from './attendance.ts';
import { type Contest, WITH_ENTRANTS, stillKept } from './contests.ts';

interface Loaded {
  row: Contest;
  /** Of this contest and the earlier ones of its series. */
  winnerIds: string[];
  /** The answer that all who share this read are given. */
  described?: Race;
}

function statusOf({ startsAt, finishedAt }: Contest, now: number): Race['status'] {
  if (finishedAt) return 'finished';
  if (!startsAt) return 'waiting';
  return now < startsAt.getTime() ? 'countdown' : 'running';
}

function isOverdue({ entrants }: Contest, now: number): boolean {
  return entrants.some(({ game }) => game?.status === 'playing' && game.deadline && game.deadline.getTime() <= now);
}

/** A deadline that has passed is applied before any answer, whether or not a timer has fired. */
export class ContestReader {
  private readonly reads = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly endings: Endings,
    private readonly attendance: Attendance,
    private readonly clock: Clock,
  ) {}

  /** The latest contests that match. */
  async read(where: Prisma.ContestWhereInput, take = 1): Promise<Race[]> {
    return (await this.load(where, take)).map((loaded) => this.describe(loaded));
  }

  /**
   * One contest. All its listeners ask at each change, so they share a read, and its JSON, which costs more.
   * An entrant who asks is not absent.
   */
  async one(id: string, viewerId: string | null): Promise<Race | undefined> {
    const [loaded] = await this.reads.share(id, () => this.load({ id }, 1));
    if (!loaded) return undefined;
    const own = loaded.row.entrants.find(({ playerId }) => playerId === viewerId);
    const returning = own && this.attendance.of(loaded.row, own).absent;
    if (own) this.attendance.saw(id, own.playerId);
    if (!loaded.described || returning) {
      loaded.described = this.describe(loaded);
      keepJson(loaded.described.players, JSON.stringify(loaded.described.players));
    }
    return loaded.described;
  }

  private async load(where: Prisma.ContestWhereInput, take: number): Promise<Loaded[]> {
    const { database, clock, endings } = this;
    const now = clock();
    const read = (): Promise<Contest[]> =>
      database.contest.findMany({
        where: { AND: [where, stillKept(now)], entrants: { some: {} } },
        include: WITH_ENTRANTS,
        orderBy: { createdAt: 'desc' },
        take,
      });
    let rows = await read();
    const overdue = rows.flatMap((row) => (isOverdue(row, now) ? (row.dealId ?? []) : []));
    if (overdue.length > 0) {
      await endings.expireOverdue({ dealId: { in: overdue } });
      rows = await read();
    }
    const winners = await database.entrant.findMany({
      where: { place: 1, contest: { seriesId: { in: rows.map(({ seriesId }) => seriesId) } } },
      select: { playerId: true, contest: { select: { seriesId: true, createdAt: true } } },
    });
    return rows.map((row) => ({
      row,
      winnerIds: winners
        .filter(({ contest }) => contest.seriesId === row.seriesId && contest.createdAt <= row.createdAt)
        .map(({ playerId }) => playerId),
    }));
  }

  private describe({ row, winnerIds }: Loaded): Race {
    const now = this.clock();
    const status = statusOf(row, now);
    const startsAt = row.startsAt?.getTime() ?? null;
    return {
      id: row.id,
      variant: row.variant as VariantId,
      status,
      code: row.code?.toUpperCase() ?? null,
      hostId: row.entrants[0]?.playerId ?? '',
      timeLimit: row.timeLimit,
      undoAllowed: row.undoAllowed,
      hintsAllowed: row.hintsAllowed,
      spectators: row.spectators as Race['spectators'],
      rated: row.rated,
      players: row.entrants.map((entrant) => {
        const { player, place, forfeited } = entrant;
        const game = status === 'running' || status === 'finished' ? entrant.game : null;
        const { present, absent } = this.attendance.of(row, entrant);
        const endedAt = game?.status === 'expired' ? game.deadline : game?.lastActionAt;
        return {
          player: playerOf(player),
          gameId: game?.id ?? null,
          place,
          game: game && summaryOf({ ...game, player }),
          time: game && endedAt && game.status !== 'playing' ? endedAt.getTime() - game.beganAt.getTime() : null,
          present,
          absent,
          forfeited,
          tally: winnerIds.filter((id) => id === player.id).length,
        };
      }),
      scheduledAt: row.scheduledAt?.getTime() ?? null,
      startsAt,
      deadline: startsAt && startsAt + row.timeLimit * SECOND,
      seriesId: row.seriesId,
      rematchId: row.rematchId,
      now,
    };
  }
}
