import { Piscina } from 'piscina';
import { Failure } from './failure.ts';
import { MINUTE } from './time.ts';

/** Runs a file's default export in worker threads, which live only while there is work. */
export class Threads<Task, Answer> {
  private readonly pool: Piscina<Task, Answer>;
  private closed = false;

  constructor(filename: string, maxThreads: number) {
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: MINUTE, execArgv: [] });
  }

  async run(task: Task): Promise<Answer> {
    try {
      if (!this.closed) return await this.pool.run(task);
    } catch (error) {
      if (!this.closed) throw error;
    }
    throw new Failure('unavailable', 'error.stopping');
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }
}
