import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { PATHS } from '../../platform/paths.ts';
import { MINUTE } from '../../platform/time.ts';
import type { Tasks } from './worker.ts';

type Task<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Answer<Name extends keyof Tasks> = Promise<ReturnType<Tasks[Name]>>;

const MAX_WAITING = 128;
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

/** Runs searches in worker threads. Work done ahead takes one thread at most, so players always have another. */
export class Solver {
  private readonly pool = new Piscina({
    filename: PATHS.solverWorker,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: MINUTE,
    execArgv: [],
  });
  private background: Promise<unknown> = Promise.resolve();
  private readonly waiting: (() => void)[] = [];
  /** Anyone may ask for a verdict, and one takes seconds, so they leave a thread for dealing. */
  private readonly verdicts = new Lanes(THREADS - 1);
  private running = 0;
  private closed = false;

  /** For a player who is waiting. One who has left by their turn is passed over. */
  async ask<Name extends keyof Tasks>(name: Name, task: Task<Name>, signal?: AbortSignal): Answer<Name> {
    const waiting = name === 'verdict' ? this.verdicts.waiting(name) : this.waiting.length;
    if (waiting >= MAX_WAITING) throw new Failure('solver_busy', 'error.solverBusy');
    const run = (): Answer<Name> => this.runInTurn(name, task, signal);
    return name === 'verdict' ? this.verdicts.run(name, run) : run();
  }

  private async runInTurn<Name extends keyof Tasks>(name: Name, task: Task<Name>, signal?: AbortSignal): Answer<Name> {
    if (this.running < THREADS) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      if (signal?.aborted) throw new Failure('solver_busy', 'error.solverWithdrawn');
      return await this.run(name, task);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  /** For work done ahead of need. */
  prepare<Name extends keyof Tasks>(name: Name, task: Task<Name>): Answer<Name> {
    const answer = this.background.then(() => this.run(name, task));
    this.background = answer.catch(() => undefined);
    return answer;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async run<Name extends keyof Tasks>(name: Name, task: Task<Name>): Answer<Name> {
    try {
      if (!this.closed) return (await this.pool.run({ name, task })) as ReturnType<Tasks[Name]>;
    } catch (error) {
      if (!this.closed) throw error;
    }
    throw new Failure('unavailable', 'error.stopping');
  }
}
