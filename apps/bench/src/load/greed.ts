// The most that the limits let one client ask of a node, one kind of request at a time.
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { viewOfPosition } from '@spinneret/engine';
import { API_PREFIX, MAX_ACTIONS, PROTOCOL_VERSION, type Race } from '@spinneret/protocol';
import { dealOf } from '@spinneret/training/games';
import { type Socket, io } from 'socket.io-client';
import { VARIANT, recordOf } from './choices.ts';
import { gather } from './crowds.ts';

/** One player at one address. It reads every answer, and parses only those that it needs. */
export class Greedy {
  token: string | undefined;
  private readonly sockets: Socket[] = [];
  private left = false;

  constructor(
    private readonly url: string,
    private readonly address: string,
    private readonly agent = new Agent({ keepAlive: true, maxSockets: 200 }),
  ) {}

  private async send(route: string, body?: object): Promise<IncomingMessage> {
    const [method, path] = route.split(' ');
    const headers = { 'x-forwarded-for': this.address, ...(this.token && { authorization: `Bearer ${this.token}` }) };
    const sent = request(this.url + API_PREFIX + path, { method, headers, agent: this.agent });
    sent.once('socket', () => this.left && sent.destroy()).on('error', () => undefined);
    return ((await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage])[0];
  }

  /** For setting up, which must not be refused. */
  async read<Reply>(route: string, body?: object): Promise<Reply> {
    const response = await this.send(route, body);
    const reply = await text(response);
    if (response.statusCode !== 200) throw new Error(`${route} was refused: ${reply}`);
    return JSON.parse(reply) as Reply;
  }

  make(route: string, body: object = {}): Promise<{ id: string; token: string }> {
    return this.read(route, body);
  }

  /** Tells whether the request was served. */
  async ask(route: string, body?: object): Promise<boolean> {
    const response = await this.send(route, body);
    await once(response.resume(), 'end');
    return response.statusCode === 200;
  }

  async join(): Promise<this> {
    ({ token: this.token } = await this.make('POST /players'));
    return this;
  }

  /** Another player at the same address. */
  neighbour(): Promise<Greedy> {
    return new Greedy(this.url, this.address, this.agent).join();
  }

  async connect(): Promise<(...event: [string, ...unknown[]]) => Promise<boolean>> {
    const socket = io(this.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { protocol: PROTOCOL_VERSION, token: this.token },
      extraHeaders: { 'x-forwarded-for': this.address },
    });
    this.sockets.push(socket);
    await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
    return async (...event) => !('error' in (await socket.emitWithAck(...event)));
  }

  leave(): void {
    this.left = true;
    this.agent.destroy();
    for (const socket of this.sockets) socket.close();
  }
}

interface Setting {
  client: Greedy;
  /** Has more of the longest games than a node keeps replays of. They have ended. */
  hoarder: Greedy;
  longGames: string[];
}

/** Sets up, and gives the way to send everything at once. */
type Greed = (setting: Setting) => Promise<() => Promise<boolean>[]>;

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const NEW_GAME = { variant: VARIANT.id, winnable: false };

/** Can go on for ever in any game. */
const fidget = (seq: number): string => (seq === 1 ? 'deal' : seq % 2 === 0 ? 'undo' : 'redo');

export function longestRecord(deal: number): object {
  const record = { ...recordOf(0, deal), actions: times(MAX_ACTIONS, (index) => fidget(index + 1)) };
  record.actions.push('resign');
  return { record };
}

export const GREEDS = {
  'follows one of the longest games 300 times': async ({ client, longGames }) => {
    const emit = await client.connect();
    return () => times(300, () => emit('follow', longGames[0], 0));
  },
  'reads the records of 12 such games 1,000 times': ({ client, longGames }) =>
    Promise.resolve(() =>
      times(1000, (index) => client.ask(`GET /games/${longGames[index % longGames.length]}/record`)),
    ),
  'downloads those games 5 times': ({ client, hoarder }) => {
    client.token = hoarder.token;
    return Promise.resolve(() => times(5, () => client.ask('GET /me/export')));
  },
  'reads the list of live games 4,000 times': ({ client }) =>
    Promise.resolve(() => times(4000, () => client.ask('GET /watch'))),
  'sends 128 actions to 999 watchers of its own': async ({ client }) => {
    const { id } = await client.make('POST /games', NEW_GAME);
    await gather(999, async () => (await client.connect())('follow', id, 0));
    const emit = await client.connect();
    await emit('follow', id, 0);
    return () => times(128, (index) => emit('act', 0, index + 1, fidget(index + 1)));
  },
  'resigns 60 games': async ({ client }) => {
    const emit = await client.connect();
    const games = await gather(60, () => client.make('POST /games', NEW_GAME));
    await Promise.all(games.map(({ id }, handle) => emit('follow', id, handle)));
    return () => games.map((_game, handle) => emit('act', handle, 1, 'resign'));
  },
  'starts one race 135 times': async ({ client, hoarder }) => {
    const { id } = await client.make('POST /races', { variant: VARIANT.id });
    await hoarder.make(`POST /races/${id}/players`);
    return () => times(135, () => client.ask(`POST /races/${id}/start`, {}));
  },
  'reads a race of 300 and its results 4,000 times': async ({ client }) => {
    const { id } = await client.make('POST /races', { variant: VARIANT.id });
    const others = await gather(299, () => client.neighbour());
    await gather(others.length, (index) => others[index]!.make(`POST /races/${id}/players`));
    await client.make(`POST /races/${id}/start`);
    while ((await client.read<Race>(`GET /races/${id}`)).status !== 'running') await setTimeout(500);
    for (const racer of [client, ...others]) {
      const { own } = await racer.read<Race>(`GET /races/${id}`);
      await racer.make(`POST /games/${own?.gameId}/actions`, { seq: 1, action: 'resign' });
    }
    return () => times(4000, (index) => client.ask(`GET /races/${id}${index % 2 === 0 ? '' : '/results.csv'}`));
  },
  'asks for puzzles and answers them 4,000 times': async ({ client }) => {
    const { id } = await client.make('POST /puzzles/next');
    const next = (): Promise<boolean> => client.ask('POST /puzzles/next', {});
    const answer = (): Promise<boolean> => client.ask(`POST /puzzles/${id}/attempts`, { actions: [] });
    return () => times(4000, (index) => (index % 2 === 0 ? next() : answer()));
  },
  'asks what waits, and for an exercise, 4,000 times': ({ client, hoarder }) => {
    client.token = hoarder.token;
    return Promise.resolve(() =>
      times(4000, (index) => client.ask(index % 2 === 0 ? 'GET /me/waiting' : 'GET /me/exercises/next')),
    );
  },
  'seeks a table among 60 games of its own 4,000 times': async ({ client }) => {
    await gather(60, () => client.make('POST /games', NEW_GAME));
    const body = { variant: VARIANT.id, view: viewOfPosition(dealOf(VARIANT, 'sought', 0)) };
    return () => times(4000, () => client.ask('POST /games/matching', body));
  },
  'begins 60 graded deals': ({ client }) =>
    Promise.resolve(() => times(60, () => client.ask('POST /games', { variant: VARIANT.id, difficulty: 'hard' }))),
  // These come last, since their work outlasts the asker.
  'asks for 20 verdicts and 60 proven deals': ({ client, longGames }) =>
    Promise.resolve(() => [
      ...times(20, () => client.ask(`GET /games/${longGames[0]}/verdict`)),
      ...times(60, () => client.ask('POST /games', { variant: VARIANT.id })),
    ]),
  'begins 60 games against the bot': ({ client }) =>
    Promise.resolve(() => times(60, () => client.ask('POST /bot-challenges', { variant: VARIANT.id }))),
  'imports 60 such games': ({ client }) => {
    const bodies = times(60, longestRecord);
    return Promise.resolve(() => bodies.map((body) => client.ask('POST /imports', body)));
  },
} satisfies Record<string, Greed>;
