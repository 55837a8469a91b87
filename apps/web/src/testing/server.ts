import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../../system-tests/src/processes/program.ts';
import { QUICK_START, type TestDatabase, createTestDatabase } from '../../../server/src/testing/database.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const CLOCK = new URL('./clock.js', import.meta.url).href;

/** It holds markup, which must stay text. */
export const CONTACT = 'a&b<i>@cards.test';

/** The built `spinneret serve`, on a port and a database of its own. */
export class BuiltServer {
  url = '';
  #database: TestDatabase | undefined;
  #root = ROOT;
  #ahead = 0;
  #port = 0;
  #process: ChildProcess | undefined;

  /** The time by its clock. */
  get now(): number {
    return Date.now() + this.#ahead;
  }

  /** Whether a test has left it unfit for the next. */
  get altered(): boolean {
    return this.#ahead !== 0 || this.#root !== ROOT;
  }

  /** Starts it, unless it is running. */
  async start(): Promise<void> {
    if (this.#process) return;
    this.#database ??= await createTestDatabase();
    this.#port ||= await freePort();
    this.url = `http://127.0.0.1:${this.#port}`;
    const flags = ['--host', '127.0.0.1', '--port', String(this.#port), '--no-rate-limit'];
    // Deals are then proven on demand, and no background search slows the tests.
    const own = {
      SOLVE_AHEAD: 'off',
      NIGHTLY_BACKUP: 'off',
      CONTACT,
      DATABASE_URL: '',
      REDIS_URL: '',
      CLOCK_AHEAD: String(this.#ahead),
    };
    const child = fork(join(this.#root, 'dist/spinneret.js'), ['serve', ...flags], {
      execArgv: [QUICK_START, '--import', CLOCK],
      env: { ...process.env, ...own, ...this.#database.environment },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#process = child;
    let errors = '';
    child.stderr.on('data', (chunk) => (errors = (errors + String(chunk)).slice(-4000)));
    while (!(await fetch(`${this.url}/healthz`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || child.signalCode) throw new Error(`The server did not start:\n${errors}`);
      await sleep(100);
    }
  }

  /** Runs `spinneret` on its database. */
  command(...words: string[]): void {
    execFileSync(process.execPath, [QUICK_START, join(ROOT, 'dist/spinneret.js'), ...words], {
      env: { ...process.env, DATABASE_URL: '', ...this.#database.environment },
      stdio: 'pipe',
    });
  }

  /** Makes it a new service, from a backup that was taken at `time`. */
  async restore(backup: string, time: number): Promise<void> {
    await this.dispose();
    this.#database = await createTestDatabase(undefined, 'empty');
    this.command('restore', backup);
    await this.setTime(time);
    await this.start();
  }

  /** Sets its clock, which runs on from there, whether it is up or down. A page's clock is `page.clock`. */
  async setTime(time: number): Promise<void> {
    this.#ahead = time - Date.now();
    if (!this.#process) return;
    this.#process.send(this.#ahead);
    await once(this.#process, 'message');
  }

  /** Restarts it from a copy of the build that a test may edit, and gives the copy's folder of pages. */
  async copyBuild(): Promise<string> {
    this.#root = mkdtempSync(join(tmpdir(), 'spinneret-build-'));
    for (const path of ['dist', 'prisma', 'package.json']) {
      cpSync(join(ROOT, path), join(this.#root, path), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(this.#root, 'node_modules'));
    await this.restart();
    return join(this.#root, 'dist/web');
  }

  /** Ends it with no warning, as a crash would. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (!child) return;
    if (child.kill('SIGKILL')) await once(child, 'exit');
    // The next start would otherwise wait for the lock on the data folder to go stale.
    rmSync(join(this.#database.environment.DATA_DIR, 'lock'), { recursive: true, force: true });
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Removes all that it holds. Started again, it is a new service. */
  async dispose(): Promise<void> {
    await this.kill();
    await this.#database?.remove();
    if (this.#root !== ROOT) rmSync(this.#root, { recursive: true });
    this.#database = undefined;
    this.#root = ROOT;
    this.#ahead = 0;
  }
}
