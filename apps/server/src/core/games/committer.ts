import type { Pool } from 'pg';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { Head } from './rows.ts';

/** One action, with the head that it leads to. */
export interface Write {
  id: string;
  action: string;
  /** Milliseconds since 1970. */
  time: number;
  head: Head;
  /** False takes the game's rank away. */
  keepsRank: boolean;
}

export interface Stored {
  /** With spaces between. */
  ids: string | null;
}

type Field = [column: string, type: string, read: (write: Write) => string | number | boolean];

/** Each is copied to the column of its name in `games`. */
const HEAD_FIELDS: Field[] = [
  ['seq', 'int', ({ head }) => head.seq],
  ['status', 'game_status', ({ head }) => head.status],
  ['plays', 'int', ({ head }) => head.plays],
  ['undos', 'int', ({ head }) => head.undos],
  ['score', 'int', ({ head }) => head.score],
  ['sets', 'int', ({ head }) => head.sets],
  ['hidden', 'int', ({ head }) => head.hidden],
  ['turned', 'int', ({ head }) => head.turned],
  ['stock', 'int', ({ head }) => head.stock],
  ['deals_left', 'int', ({ head }) => head.dealsLeft],
];

const FIELDS: Field[] = [
  ['id', 'text', ({ id }) => id],
  ['action', 'text', ({ action }) => action],
  ['time', 'float8', ({ time }) => time],
  ['keeps_rank', 'boolean', ({ keepsRank }) => keepsRank],
  ...HEAD_FIELDS,
];

const READ_FIELDS = Prisma.raw(FIELDS.map(([column, type], at) => `field[${at + 1}]::${type} AS ${column}`).join());
const SET_HEAD = Prisma.raw(HEAD_FIELDS.map(([column]) => `${column} = sent.${column}`).join());

/** Cheaper than JSON at both ends. The server makes every field, and none holds a space or a semicolon. */
function lineOf(write: Write): string {
  return FIELDS.map(([, , read]) => read(write)).join(' ');
}

/**
 * Stores at most one action for each game, in one statement, whose one row names the games that took theirs.
 * An action is stored only if it moved its game's head, so a stale node stores nothing and sinks no other game.
 */
export function storingActions(writes: Write[]): Prisma.Sql {
  // Two things keep the planner from reading every game in progress: the LIMIT tells it how few the writes are,
  // and the status is compared in a way that no index serves.
  return Prisma.sql`
    WITH sent AS (
      SELECT ${READ_FIELDS}
      FROM string_to_table(${writes.map(lineOf).join(';')}, ';') AS line, string_to_array(line, ' ') AS field
      LIMIT ${writes.length}
    ), advanced AS (
      UPDATE games SET
        ${SET_HEAD},
        ranked = games.ranked AND sent.keeps_rank,
        first_action_at = coalesce(games.first_action_at, to_timestamp(sent.time / 1000) AT TIME ZONE 'UTC'),
        last_action_at = to_timestamp(sent.time / 1000) AT TIME ZONE 'UTC'
      FROM sent
      WHERE games.id = sent.id AND games.seq = sent.seq - 1 AND games.status IS NOT DISTINCT FROM 'playing'
      RETURNING games.id, games.seq, sent.action, games.last_action_at
    ), stored AS (
      INSERT INTO actions (game_id, seq, action, at) SELECT * FROM advanced
    )
    SELECT string_agg(id, ' ') AS ids FROM advanced`;
}

interface Waiting {
  write: Write;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Milliseconds. A statement costs as much as about twenty of its actions, so a busy node lets them gather. */
const GATHERING_TIME = 10;

/** Commits in batches: what arrives while one statement runs goes into the next. A lone game never waits. */
export class Committer {
  private waiting: Waiting[] = [];
  private running = false;

  constructor(
    private readonly pool: Pool,
    private readonly onCommit?: (actions: number, seconds: number) => void,
  ) {}

  /** Resolves to false if the game's head was not where the action expects it. */
  commit(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      if (this.running) return;
      this.running = true;
      // Messages that have already arrived share the statement.
      setImmediate(() => void this.flush());
    });
  }

  private async flush(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    if (batch.length > 0) await this.store(batch);
    const busy = batch.length > 1 || this.waiting.length > 0;
    if (busy) setTimeout(() => void this.flush(), GATHERING_TIME);
    else this.running = false;
  }

  private async store(batch: Waiting[]): Promise<void> {
    const began = performance.now();
    try {
      // Straight to the driver, since Prisma's way there costs more than the driver does.
      const { text, values } = storingActions(batch.map(({ write }) => write));
      const { rows } = await this.pool.query<Stored>(text, values);
      const stored = new Set(rows[0]?.ids?.split(' '));
      this.onCommit?.(stored.size, (performance.now() - began) / 1000);
      for (const waiting of batch) waiting.resolve(stored.has(waiting.write.id));
    } catch (error) {
      for (const waiting of batch) waiting.reject(error);
    }
  }
}
