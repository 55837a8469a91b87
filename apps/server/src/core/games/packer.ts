import type { Queries } from '../../platform/database/direct.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { DAY } from '../../platform/time.ts';
import { readLog } from './logs.ts';
import { packLog } from './packed-log.ts';

export const ABANDONED_AFTER = 7 * DAY;

/** Replaces a game's rows of actions with one packed log. A game that is still in play adds its next rows after it. */
export async function packGame(queries: Queries, id: string): Promise<void> {
  const [{ seq }] = await queries.$queryRaw<[{ seq: number | null }]>`
    SELECT max(seq) AS seq FROM actions WHERE game_id = ${id}`;
  if (seq === null) return;
  const log = await readLog(queries, id, seq);
  // Packing a log that lacks a row would give the rest other numbers.
  if (log.length !== seq) return;
  // One statement, so each action is in one form or the other. Of two packers, the one that read more wins.
  await queries.$executeRaw`
    WITH packed AS (
      INSERT INTO packed_logs (game_id, log) SELECT id, ${packLog(log)} FROM games WHERE id = ${id} FOR KEY SHARE
      ON CONFLICT (game_id) DO UPDATE SET log = excluded.log WHERE length(excluded.log) > length(packed_logs.log)
      RETURNING game_id
    )
    DELETE FROM actions WHERE game_id = (SELECT game_id FROM packed) AND seq <= ${seq}`;
}

/** Queues the games in play that nobody has touched for a long time. */
export async function packAbandoned(queries: Queries, now: number): Promise<void> {
  const abandoned = await queries.$queryRaw<{ id: string }[]>`
    SELECT id FROM games WHERE status = 'playing' AND last_action_at <= ${new Date(now - ABANDONED_AFTER)}
      AND EXISTS (SELECT FROM actions WHERE game_id = id)
    LIMIT 10000`;
  const ids = abandoned.map(({ id }) => id);
  await queries.$executeRaw(addingJobs('pack', ids, now));
}
