import { RACE_PAGE_SIZE } from '@spinneret/protocol';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Endings } from '../games/endings.ts';
import type { Attendance } from './attendance.ts';
import { type Contest, findContestRows, stillKept } from './contests.ts';
import { type Entrant, readEntrants } from './entrants.ts';
import { ContestView, type LoadedContest } from './view.ts';

/** In entrants, which take about 1.5 KB each. */
const CACHE_SIZE = 20_000;

interface Parts extends Pick<Platform, 'database' | 'direct' | 'clock'> {
  endings: Endings;
  attendance: Attendance;
}

type SharedRead = LoadedContest & { view?: ContestView };

function isOverdue({ entrants }: Contest, now: number): boolean {
  return entrants.some(({ game }) => game?.status === 'playing' && game.deadline && game.deadline.getTime() <= now);
}

/** A win under a made-up name and one under a chosen name never add up, or the tally would tell who is who. */
async function winnersUpTo(queries: Queries, { seriesId, createdAt, madeUpNames }: Contest): Promise<string[]> {
  const winners = await queries.$queryRaw<{ id: string }[]>`
    SELECT player_id AS id FROM races JOIN racers ON race_id = races.id
    WHERE series_id = ${seriesId} AND created_at <= ${createdAt} AND made_up_names = ${madeUpNames} AND place = 1
      AND NOT (rated AND EXISTS (
        SELECT FROM racers AS level WHERE level.race_id = races.id AND level.place = 1 AND level.seat <> racers.seat))`;
  return winners.map(({ id }) => id);
}

/** A deadline that has passed is applied before any answer, whether or not a timer has fired. */
export class ContestReader {
  private readonly reads = new Lanes(1);
  /** The entrants of large contests, as last read. Every read still asks the database which of them have changed. */
  private readonly known = new LRUCache<string, Entrant[]>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (entrants) => entrants.length,
  });

  constructor(private readonly parts: Parts) {}

  /** The latest contests that match. */
  async latest(where: Prisma.ContestWhereInput, take = 1): Promise<ContestView[]> {
    const { database, clock } = this.parts;
    const views: ContestView[] = [];
    for (const { id } of await findContestRows(database, { AND: [where, stillKept(clock())] }, take)) {
      const view = await this.one(id, null);
      if (view) views.push(view);
    }
    return views;
  }

  /** One contest. All its listeners may ask at each change, so they share a read. An entrant who asks is not absent. */
  async one(id: string, viewerId: string | null): Promise<ContestView | undefined> {
    const { attendance } = this.parts;
    const read = await this.reads.share(id, () => this.load(id));
    if (!read) return undefined;
    const own = read.contest.entrants.find(({ playerId }) => playerId === viewerId);
    const returning = own && attendance.of(read.contest, own).absent;
    if (own) attendance.saw(id, own.playerId);
    if (!read.view || returning) read.view = new ContestView(read, attendance);
    return read.view;
  }

  /** A contest as it is stored, for a caller that is about to change it. */
  async stored(database: Transaction, id: string, queries: Queries = database): Promise<Contest | undefined> {
    const [row] = await findContestRows(database, { id, ...stillKept(this.parts.clock()) });
    return row && { ...row, entrants: await readEntrants(queries, [id], this.known.get(id)) };
  }

  private async load(id: string): Promise<SharedRead | undefined> {
    const { database, direct, clock, endings } = this.parts;
    const now = clock();
    const contest = await this.stored(database, id, direct);
    if (!contest?.entrants.length) return undefined;
    if (contest.entrants.length > RACE_PAGE_SIZE) this.known.set(id, contest.entrants);
    if (contest.dealId && isOverdue(contest, now)) {
      await endings.expireOverdue({ dealId: contest.dealId });
      return this.load(id);
    }
    // The last ending has come between reading the contest and reading its entrants.
    const ended = contest.dealId && contest.entrants.every(({ game }) => game?.status !== 'playing');
    const [row] = ended && !contest.finishedAt ? await findContestRows(database, { id }) : [];
    return { contest: { ...contest, ...row }, winnerIds: await winnersUpTo(direct, contest), now };
  }
}
