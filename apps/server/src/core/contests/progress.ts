import type { Progress } from '@spinneret/engine';
import type { Database } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { Io } from '../live/io.ts';
import { contestsAmong } from './contests.ts';
import { isLarge } from './entrants.ts';

export const PROGRESS_INTERVAL = 400;

interface Moved extends Progress {
  contestId: string;
  gameId: string;
  seq: number;
}

/** Tells a contest's listeners, in one event, of all its games that have moved. A large one would have too many. */
export class ContestProgress {
  /** For each contest that has listeners on this node, the `seq` last told of each game. */
  private told = new Map<string, Record<string, number>>();

  constructor(
    private readonly database: Database,
    private readonly io: Io,
  ) {}

  async announce(): Promise<void> {
    const ids = contestsAmong(this.io.sockets.adapter.rooms.keys());
    this.told = new Map(ids.map((id) => [id, this.told.get(id) ?? {}]));
    if (ids.length === 0) return;
    const moved = await this.database.$queryRaw<Moved[]>`
      SELECT race_id AS "contestId", game_id AS "gameId", seq, sets, hidden, turned, stock, score,
        deals_left AS "dealsLeft"
      FROM jsonb_each(${JSON.stringify(Object.fromEntries(this.told))}::jsonb) AS told (id, seqs)
        JOIN racers ON race_id = told.id JOIN games ON games.id = game_id
      WHERE NOT ${isLarge(Prisma.raw('told.id'))} AND status IS NOT DISTINCT FROM 'playing' AND seq > coalesce((seqs ->> game_id)::int, 0)`;
    const news = new Map<string, { gameId: string; seq: number; progress: Progress }[]>();
    for (const { contestId, gameId, seq, ...progress } of moved) {
      news.set(contestId, [...(news.get(contestId) ?? []), { gameId, seq, progress }]);
      Object.assign(this.told.get(contestId) ?? {}, { [gameId]: seq });
    }
    for (const [id, games] of news) this.io.to(`race:${id}`).emit('advanced', `race:${id}`, games);
  }
}
