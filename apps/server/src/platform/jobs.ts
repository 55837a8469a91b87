import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Queries } from './database/direct.ts';
import { Prisma } from './database/generated/client.ts';
import { failureOf } from './failure.ts';
import { type Clock, MINUTE, SECOND } from './time.ts';

/** Work of which any one node does each piece. A job is named by its kind and a key, such as a game's id. */
export interface JobKind {
  /** A node may be killed at any point, so it must bear being run again. */
  run(key: string): Promise<unknown>;
  /** Gives the keys of jobs that nobody adds, since time alone makes them due. It is asked every second. */
  find?(): Promise<string[]>;
  /** How many a node takes before it rests for a second, and how many of those it runs at once. Both default to 1. */
  batch?: number;
  concurrency?: number;
  /** How long a job that was taken and not finished is set aside. It is a minute at first, and doubles each time. */
  retryAfter?: number;
  /** A job that has been due for this long is dropped. */
  dropAfter?: number;
}

interface Job {
  kind: string;
  key: string;
}

function inserting(kind: string, keys: readonly string[], dueAt: number): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO jobs (kind, key, due_at)
    SELECT DISTINCT ${kind}, key, ${new Date(dueAt)}::timestamp FROM unnest(${keys}::text[]) AS key ORDER BY key`;
}

/**
 * The statement that adds jobs, so that they are committed with their cause. One that waits already keeps the earlier
 * time. One that is running will run again, which is also how a job repeats itself.
 */
export function addingJobs(kind: string, keys: readonly string[], dueAt: number): Prisma.Sql {
  return Prisma.sql`${inserting(kind, keys, dueAt)} ON CONFLICT (kind, key) DO UPDATE
    SET due_at = least(excluded.due_at, CASE WHEN jobs.attempts = 0 THEN jobs.due_at END), attempts = 0`;
}

/** Taking a job sets it aside, for a day at most. So a failure, like a killed node, needs nothing more written. */
function take(queries: Queries, kinds: [string, JobKind][], now: number): Promise<Job[]> {
  const wanted = kinds.map(([name, { batch = 1, retryAfter = MINUTE, dropAfter }]) => ({
    name,
    batch,
    pause: `${retryAfter} milliseconds`,
    stale: dropAfter ? new Date(now - dropAfter) : '-infinity',
  }));
  return queries.$queryRaw`
    WITH wanted AS (
      SELECT *, ${new Date(now)}::timestamp AS now FROM json_to_recordset(${JSON.stringify(wanted)}::json)
        AS wanted (name text, batch int, pause interval, stale timestamp)
    ), dropped AS (
      DELETE FROM jobs WHERE ctid = ANY (ARRAY(SELECT old.ctid FROM wanted, LATERAL (
        SELECT ctid FROM jobs WHERE kind = name AND due_at <= stale FOR UPDATE SKIP LOCKED) AS old))
    ), taken AS (
      UPDATE jobs SET attempts = attempts + 1, held_until = now + least(pause * 2 ^ least(attempts, 20), '1 day')
      FROM wanted, LATERAL (
        SELECT key FROM jobs WHERE kind = name AND due_at > stale AND due_at <= now AND coalesce(held_until <= now, true)
        ORDER BY due_at LIMIT batch FOR UPDATE SKIP LOCKED) AS due
      WHERE jobs.kind = name AND jobs.key = due.key
      RETURNING kind, jobs.key, due_at
    )
    SELECT kind, key FROM taken ORDER BY due_at`;
}

/** Those that were added again meanwhile are freed, and not removed. */
async function finish(queries: Queries, kind: string, keys: string[]): Promise<void> {
  const own = Prisma.sql`kind = ${kind} AND key = ANY (${keys})`;
  const removed = await queries.$executeRaw`DELETE FROM jobs WHERE ${own} AND attempts > 0`;
  if (removed < keys.length) await queries.$executeRaw`UPDATE jobs SET held_until = NULL WHERE ${own} AND attempts = 0`;
}

/** Runs all that a node does in the background. */
export class Jobs {
  private readonly kinds = new Map<string, JobKind>();
  private readonly running = new Map<string, Promise<unknown>>();
  private readonly inTurn = pLimit(1);
  private readonly repeated: [interval: number, work: () => unknown][] = [];
  private stopped = false;

  constructor(
    private readonly queries: Queries,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    this.every(SECOND, () => this.inTurn(() => this.startDue()));
  }

  define(name: string, kind: JobKind): void {
    this.kinds.set(name, kind);
  }

  /** For what every node does for itself. It first runs at `start`, and then this long after each run has ended. */
  every(interval: number, work: () => unknown): void {
    this.repeated.push([interval, work]);
  }

  start(): void {
    for (const [interval, work] of this.repeated) {
      const run = async (): Promise<void> => {
        if (this.stopped) return;
        await this.attempt(work);
        setTimeout(() => void run(), interval).unref();
      };
      void run();
    }
  }

  stop(): void {
    this.stopped = true;
  }

  /** Runs a batch of each kind of job that is due, and waits for them. */
  runDue(): Promise<void> {
    return this.inTurn(async () => {
      await Promise.all(this.running.values());
      await this.startDue();
      await Promise.all(this.running.values());
    });
  }

  /** A kind that is still at work is passed over, and holds up no other. */
  private async startDue(): Promise<void> {
    const { queries, clock } = this;
    const idle = [...this.kinds].filter(([name]) => !this.running.has(name));
    for (const [name, kind] of idle) {
      await this.attempt(async () => {
        const found = await kind.find?.();
        if (found?.length) await queries.$executeRaw`${inserting(name, found, clock())} ON CONFLICT DO NOTHING`;
      });
    }
    const taken = await take(queries, idle, clock());
    for (const [name, kind] of idle) {
      const keys = taken.flatMap((job) => (job.kind === name ? job.key : []));
      if (keys.length === 0) continue;
      const batch = this.runBatch(name, kind, keys).finally(() => this.running.delete(name));
      this.running.set(name, batch);
    }
  }

  private async runBatch(name: string, kind: JobKind, keys: string[]): Promise<void> {
    const done: string[] = [];
    await pLimit(kind.concurrency ?? 1).map(keys, (key) =>
      this.attempt(() => kind.run(key).then(() => done.push(key)), { kind: name, key }),
    );
    await this.attempt(() => finish(this.queries, name, done));
  }

  private async attempt(work: () => unknown, job?: Job): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.stopped) failureOf(error, this.log, { job });
    }
  }
}
