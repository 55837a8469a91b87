import { type Remote, wrap } from 'comlink';
import { t } from '../../i18n/index.ts';
import type { Solver } from './solver.worker.ts';

/** The solver in a Web Worker, so that a search never holds up the cards. It starts when first asked. */
export class SolverThread {
  #running: { worker: Worker; solver: Remote<Solver>; failure: Promise<never> } | undefined;
  #closed = false;

  /** Lends a thread for one piece of work. */
  static borrow<Result>(work: (thread: SolverThread) => Promise<Result>): Promise<Result> {
    const thread = new SolverThread();
    return work(thread).finally(() => thread.stop());
  }

  ask<Answer>(question: (solver: Remote<Solver>) => Promise<Answer>): Promise<Answer> {
    if (this.#closed) return new Promise(() => undefined);
    if (!this.#running) {
      const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
      const failure = new Promise<never>((_, reject) => {
        worker.addEventListener('error', () => {
          this.stop();
          reject(new Error(t('coach.unloaded')));
        });
      });
      this.#running = { worker, solver: wrap<Solver>(worker), failure };
    }
    const answer = question(this.#running.solver).catch((error: unknown) => {
      // As in Apple's Lockdown Mode. Only the hint model needs it, so the other questions are still answered.
      throw 'WebAssembly' in globalThis ? error : new Error(t('coach.noWebAssembly'));
    });
    return Promise.race([answer, this.#running.failure]);
  }

  /** Ends the worker. The promises of questions in progress never settle. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  /** Stops for good, so that work which was waiting for something else starts no new worker. */
  close(): void {
    this.#closed = true;
    this.stop();
  }
}
