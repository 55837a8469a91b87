import { type Api, Connection, type KeyValueStorage, createApi } from '@spinneret/client';
import { PROTOCOL_VERSION, serverEvents } from '@spinneret/protocol';
import { type Socket, io } from 'socket.io-client';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type RunningServer, startServer } from '../app/server.ts';
import { readSettings } from '../platform/settings.ts';
import { type TestDatabase, createTestDatabase } from './database.ts';
import { STAND_IN_SERVICES } from './push.ts';

export interface Someone {
  id?: string;
  token?: string;
  api: Api;
}

export interface TestPlayer extends Someone {
  id: string;
  name: string;
  token: string;
}

/** A socket with no client library behind it, and everything that it has been sent. */
export interface RawSocket {
  socket: Socket;
  events: unknown[][];
  frames: string[];
  ask: Socket['emitWithAck'];
  /** Resolves once all that the server sent before this call has arrived. */
  flush(): Promise<unknown>;
}

/** A real server on a real database, with a clock that moves only when a test sets `now`. */
export class TestServer {
  now = Date.parse('2030-03-06T12:00:00Z');
  database: TestDatabase;
  running: RunningServer;
  url: string;
  private readonly open: { close(): unknown }[] = [];

  constructor(private readonly environment: Record<string, string>) {}

  get services() {
    return this.running.services;
  }

  get stranger(): Someone {
    return { api: createApi({ url: this.url }) };
  }

  async start() {
    const PORT = this.url ? new URL(this.url).port : '0';
    const quiet = { PORT, RATE_LIMIT: 'off', SOLVE_AHEAD: 'off', NIGHTLY_BACKUP: 'off', LOG_LEVEL: 'error' };
    const settings = readSettings({ ...quiet, ...this.database.environment, ...this.environment });
    this.running = await startServer(settings, () => this.now, STAND_IN_SERVICES);
    this.url = this.running.url;
  }

  stop() {
    return this.running.close();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Moves the clock, and waits for the jobs that are then due. */
  async runJobs(after = 0) {
    this.now += after;
    await this.services.jobs.runDue();
  }

  withToken(token: string) {
    return { token, api: createApi({ url: this.url, token }) };
  }

  async player(name?: string): Promise<TestPlayer> {
    const player = await this.stranger.api('POST /players', { body: { name } });
    return { ...player, ...this.withToken(player.token) };
  }

  async moderator(name?: string): Promise<TestPlayer> {
    const player = await this.player(name);
    await this.services.database.player.update({ where: { id: player.id }, data: { moderator: true } });
    return player;
  }

  /** A plain request, for what the typed client would not send. */
  async request(who: Partial<Someone>, route: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...(who.token && { authorization: `Bearer ${who.token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }

  connect(who: Partial<Someone> = {}, storage?: KeyValueStorage, url = this.url) {
    const connection = new Connection({ url, token: who.token, storage });
    this.open.push(connection);
    return connection;
  }

  async follow(who: Partial<Someone>, gameId: string, storage?: KeyValueStorage) {
    const live = this.connect(who, storage).follow(gameId);
    await live.until((state) => state.synced);
    return live;
  }

  async socket(who: Partial<Someone> = {}, options: Parameters<typeof io>[1] = {}): Promise<RawSocket> {
    const auth = { protocol: PROTOCOL_VERSION, token: who.token };
    const socket = io(this.url, { transports: ['websocket'], forceNew: true, reconnection: false, auth, ...options });
    this.open.push(socket);
    await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
    const events: unknown[][] = [];
    const frames: string[] = [];
    socket.io.engine.on('message', (frame) => frames.push(String(frame)));
    socket.onAny((name, ...given) => events.push([name, ...serverEvents[name].parse(given)]));
    const ask = socket.emitWithAck.bind(socket);
    return { socket, events, frames, ask, flush: () => ask('unsubscribe', 'race:nothing') };
  }

  closeSockets() {
    for (const socket of this.open.splice(0)) socket.close();
  }
}

/** One server for all the tests of a file. */
export function useServer(environment: Record<string, string> = {}) {
  const server = new TestServer(environment);
  beforeAll(async () => {
    server.database = await createTestDatabase();
    await server.start();
  });
  afterEach(() => server.closeSockets());
  afterAll(async () => {
    await server.stop();
    await server.database.remove();
  });
  return server;
}

export function refusedWith(status: number, message = /./) {
  return expect.objectContaining({ status, message: expect.stringMatching(message) });
}
