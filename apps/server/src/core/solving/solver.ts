import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { PATHS } from '../../platform/paths.ts';
import { hashOf } from '../../platform/random.ts';
import { Threads } from '../../platform/threads.ts';
import { MINUTE } from '../../platform/time.ts';
import type { Tasks } from './worker.ts';

type Task<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Answer<Name extends keyof Tasks> = Promise<ReturnType<Tasks[Name]>>;

/** Somebody who waits for a search. */
export interface Waiter {
  address: string;
  /** Makes a signal that aborts if they leave. */
  signal?: () => AbortSignal;
}

export const MAX_SEARCHES_BY_ADDRESS = 64;
const MAX_WAITING = 128;
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

/** Only an address's first few searches wait for a thread, so addresses take turns however many each has asked for. */
function fairQueue(threads: number): <Value>(search: () => Promise<Value>, waiter?: Waiter) => Promise<Value> {
  const [byAddress, all] = [new Lanes(threads), pLimit(threads)];
  return async (search, waiter) => {
    const [address, signal] = [waiter?.address ?? 'server', waiter?.signal?.()];
    if (byAddress.size(address) >= MAX_SEARCHES_BY_ADDRESS || all.pendingCount >= MAX_WAITING) {
      throw new Failure('solver_busy', 'error.solverBusy');
    }
    return byAddress.run(address, () =>
      all(() => (signal?.aborted ? Promise.reject(new Failure('solver_busy', 'error.solverWithdrawn')) : search())),
    );
  };
}

/** Runs searches in worker threads. */
export class Solver {
  private readonly pool = new Threads(PATHS.solverWorker, THREADS);
  private readonly queue = fairQueue(THREADS);
  /** Anyone may ask for a verdict, and one takes seconds, so they leave a thread for dealing. */
  private readonly verdictQueue = fairQueue(THREADS - 1);
  private readonly background = pLimit(1);
  /** Those that are being searched for, and the latest that were found. */
  private readonly verdicts = new LRUCache<string, Answer<'verdict'>>({ max: 1000, ttl: MINUTE });

  /** For a player who is waiting. One who has left by their turn is passed over. */
  ask<Name extends Exclude<keyof Tasks, 'verdict'>>(name: Name, task: Task<Name>, waiter?: Waiter): Answer<Name> {
    return this.queue(() => this.run(name, task), waiter);
  }

  /** Equal questions share one search. */
  verdict(question: Task<'verdict'>, waiter: Waiter): Answer<'verdict'> {
    const key = hashOf(JSON.stringify(question));
    const search = (): Answer<'verdict'> => {
      const answer = this.run('verdict', question);
      this.verdicts.set(key, answer);
      answer.catch(() => this.verdicts.delete(key));
      return answer;
    };
    return this.verdicts.get(key) ?? this.verdictQueue(() => this.verdicts.get(key) ?? search(), waiter);
  }

  /** For work done ahead of need. It takes one thread at most, so players always have another. */
  prepare<Name extends keyof Tasks>(name: Name, task: Task<Name>): Answer<Name> {
    return this.background(() => this.run(name, task));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private run<Name extends keyof Tasks>(name: Name, task: Task<Name>): Answer<Name> {
    return this.pool.run({ name, task }) as Answer<Name>;
  }
}
