import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../../bench/src/processes/program.ts';

const COMMAND = fileURLToPath(new URL('../../../../dist/spinneret.js', import.meta.url));

/** The built `spinneret serve`, on a port and a data folder of its own. It reads `DATABASE_URL` if that is set. */
export class BuiltServer {
  url = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'spinneret-'));
  #port = 0;
  #process: ChildProcess | undefined;

  /** Starts it, unless it is running. */
  async start(): Promise<void> {
    if (this.#process) return;
    this.#port ||= await freePort();
    this.url = `http://127.0.0.1:${this.#port}`;
    const flags = ['--host', '127.0.0.1', '--port', String(this.#port), '--data-dir', this.#folder, '--no-rate-limit'];
    // Deals are then proven on demand, and no background search slows the tests.
    const env = { SOLVE_AHEAD: 'off', ...process.env };
    const child = spawn(process.execPath, [COMMAND, 'serve', ...flags], { env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#process = child;
    let errors = '';
    child.stderr.on('data', (chunk) => (errors = (errors + String(chunk)).slice(-4000)));
    while (!(await fetch(`${this.url}/healthz`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || child.signalCode) throw new Error(`The server did not start:\n${errors}`);
      await sleep(100);
    }
  }

  /** Ends it with no warning, as a crash would. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
