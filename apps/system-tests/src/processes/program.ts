import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, mkdtempSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';

const START_LIMIT = 90_000;
const OUTPUT_KEPT = 1_000_000;

interface Recipe {
  file: string;
  parameters: string[];
  options?: SpawnOptions;
  /** Asked again and again, until it says that the program is serving. */
  isReady(): Promise<boolean>;
  /** The signal that ends it promptly, with its children. */
  stopSignal?: NodeJS.Signals;
}

const running = new Set<Program>();
process.on('exit', () => running.forEach((program) => void program.stop()));

/** A server in a process of its own, which can be stopped and started again at the same address. */
export class Program {
  /** The end of what it has written, over all its runs. */
  output = '';
  private child: ChildProcess | undefined;

  constructor(private readonly recipe: Recipe) {}

  get pid(): number {
    if (!this.child?.pid) throw new Error(`${this.recipe.file} is not running.`);
    return this.child.pid;
  }

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.child) return;
    const { file, parameters, options } = this.recipe;
    const child = spawn(file, parameters, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    await once(child, 'spawn');
    this.child = child;
    running.add(this);
    child.once('exit', () => {
      this.child = undefined;
      running.delete(this);
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (this.output = (this.output + text).slice(-OUTPUT_KEPT)));
    }
    const limit = Date.now() + START_LIMIT;
    while (!(await this.recipe.isReady().catch(() => false))) {
      if (this.child !== child || Date.now() > limit) {
        await this.stop();
        throw new Error(`${file} did not start:\n${this.output.slice(-2000)}`);
      }
      await setTimeout(50);
    }
  }

  /** Gives the exit status, or null if the signal ended it or it was not running. */
  async stop(signal = this.recipe.stopSignal ?? 'SIGTERM'): Promise<number | null> {
    if (!this.child) return null;
    const exit = once(this.child, 'exit');
    this.child.kill(signal);
    return (await exit)[0] as number | null;
  }
}

/** Looks on PATH, and then in the places where Debian puts programs that are not on it. */
export function findProgram(name: string, debianPackage: string, folders: string[] = []): string {
  for (const folder of [...(process.env.PATH ?? '').split(delimiter), ...folders, '/usr/sbin']) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return join(folder, name);
    } catch {
      continue;
    }
  }
  throw new Error(`This needs the program ${name}; on Debian, install ${debianPackage}.`);
}

export function temporaryFolder(name: string): string {
  return mkdtempSync(join(tmpdir(), `spinneret-${name}-`));
}

/** Ports come from below the range that the system gives to outgoing sockets, so none takes one during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(20_000 + Math.floor(Math.random() * 12_000), LOOPBACK);
    try {
      await once(server, 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') continue;
      throw error;
    }
    const { port } = server.address() as AddressInfo;
    await once(server.close(), 'close');
    return port;
  }
}

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  await once(socket, 'connect');
  socket.destroy();
  return true;
}
