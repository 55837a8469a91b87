import { parseAction, unwrap } from '@spinneret/engine';
import { batched } from '../../platform/batches.ts';
import type { Queries } from '../../platform/database/direct.ts';
import { giveWay } from '../../platform/lanes.ts';
import { type TimedAction, unpackLog } from './packed-log.ts';

/** How many actions are handled before others get a turn. It is a few milliseconds of work. */
export const SLICE = 250;

/** Readers that share a statement also share a turn. */
const READERS_AT_ONCE = 25;

interface Wanted {
  gameId: string;
  after: number;
  upTo: number;
}

interface Stored {
  packed: Uint8Array | null;
  /** Each action and its time. One value, since the driver spends longer on each row than the engine on each action. */
  rows: string | null;
}

/** One statement sees the next action's row or what it was packed into, and never neither. */
const readStored = batched(
  (queries: Queries, wanted: Wanted[]) => queries.$queryRaw<Stored[]>`
    SELECT slice.* FROM ROWS FROM (json_to_recordset(${JSON.stringify(wanted)}::json) AS ("gameId" text, after int, "upTo" int))
      WITH ORDINALITY AS wanted, LATERAL (
        SELECT (SELECT log FROM packed_logs WHERE game_id = "gameId" AND min(seq) IS DISTINCT FROM after + 1) AS packed,
          string_agg(action || ' ' || (date_part('epoch', at) * 1000)::bigint, ' ' ORDER BY seq) AS rows
        FROM actions WHERE game_id = "gameId" AND seq > after AND seq <= "upTo") AS slice
    ORDER BY ordinality`,
  { most: READERS_AT_ONCE },
);

function parseRows(rows: string): TimedAction[] {
  const words = rows.split(' ');
  const slice: TimedAction[] = [];
  for (let index = 0; index < words.length; index += 2) {
    slice.push({ action: unwrap(parseAction(words[index]!)), at: Number(words[index + 1]) });
  }
  return slice;
}

/** Returns how far it has read. */
async function* slicesOfPacked(packed: Uint8Array, after: number, upTo: number): AsyncGenerator<TimedAction[], number> {
  let [slice, seq]: [TimedAction[], number] = [[], 0];
  for (const timed of unpackLog(packed)) {
    if (++seq > upTo) break;
    if (slice.length === SLICE) {
      yield slice;
      slice = [];
      await giveWay();
    }
    if (seq > after) slice.push(timed);
  }
  if (slice.length > 0) yield slice;
  return seq;
}

/**
 * The one reader of stored logs. It gives a game's actions past `after` and as far as `upTo`, a slice at a time, and
 * stops early where the log does. A log is a packed part and then rows, and more may be packed between any two slices.
 */
export async function* slicesOfLog(
  queries: Queries,
  gameId: string,
  after: number,
  upTo: number,
): AsyncGenerator<TimedAction[], undefined> {
  for (let seq = after; seq < upTo;) {
    const { packed, rows } = await readStored(queries, { gameId, after: seq, upTo: Math.min(upTo, seq + SLICE) });
    if (packed) {
      const last = yield* slicesOfPacked(packed, seq, upTo);
      if (last <= seq) return;
      seq = last;
    } else {
      if (!rows) return;
      if (upTo - seq > SLICE) await giveWay();
      yield parseRows(rows);
      seq += SLICE;
    }
  }
}

/** A game's first actions, or all that it has if they are fewer. */
export async function readLog(queries: Queries, gameId: string, most: number): Promise<TimedAction[]> {
  const log: TimedAction[] = [];
  for await (const slice of slicesOfLog(queries, gameId, 0, most)) log.push(...slice);
  return log;
}
