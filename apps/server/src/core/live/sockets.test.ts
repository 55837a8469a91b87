import { ERROR_STATUS, clientEvents } from '@spinneret/protocol';
import fc from 'fast-check';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { MAX_FOLLOWS } from '../../platform/limits.ts';
import { DAWDLE, WIN, newGame, play, storedActions } from '../../testing/games.ts';
import { type TestPlayer, useServer } from '../../testing/server.ts';
import { cutSlowSockets } from './sockets.ts';

const server = useServer();
let owner: TestPlayer;
/** The answer to the first move of a win: its time, and the card that it turns. */
const ACCEPTED = [0, expect.stringMatching(/^A.$/)];

beforeAll(async () => {
  owner = await server.player();
});

async function atTable(who: Partial<TestPlayer> = owner) {
  const game = await newGame(server, owner);
  const raw = await server.socket(who);
  await raw.ask('follow', game.id, 0);
  return { game, ...raw };
}

it.each([
  ['illegal', [1, '2>3:1'], 'illegal_action'],
  ['ahead', [2, WIN[0]], 'out_of_step'],
  ['malformed', [1, 'fly'], 'invalid_input'],
  ['of the wrong shape', ['1', {}], 'invalid_input'],
  ['oversized', [1, 'x'.repeat(10_000)], 'too_large'],
])('refuses an action that is %s, and stores nothing', async (_name, given, code) => {
  const { game, ask } = await atTable();
  expect(await ask('act', 0, ...given)).toMatchObject({
    error: { code, message: expect.any(String), key: expect.any(String) },
  });
  expect(await storedActions(server, game)).toEqual([]);
});

it('lets a watcher change nothing', async () => {
  for (const [who, code] of [
    [await server.player(), 'forbidden'],
    [{}, 'no_identity'],
  ] as const) {
    const { game, ask } = await atTable(who);
    expect((await ask('act', 0, 1, WIN[0])).error.code).toBe(code);
    expect(await storedActions(server, game)).toEqual([]);
  }
});

it('ignores what follows a refusal until the game is followed again', async () => {
  const { game, ask } = await atTable();
  await play(owner, game, WIN[2]);
  const answers = await Promise.all([ask('act', 0, 1, DAWDLE[0]), ask('act', 0, 2, WIN[0])]);
  expect(answers.map(({ error }) => error?.code)).toEqual(['out_of_step', 'out_of_step']);
  await ask('follow', game.id, 0);
  expect(await ask('act', 0, 2, WIN[0])).toEqual(ACCEPTED);
});

it('closes a socket that sends a huge message, and no other', async () => {
  const [flooder, { ask }] = [await server.socket(), await atTable()];
  flooder.socket.emit('follow', 'x'.repeat(1_000_000));
  await expect.poll(() => flooder.socket.connected).toBe(false);
  expect(await ask('act', 0, 1, WIN[0])).toEqual(ACCEPTED);
});

it('refuses a handshake with no protocol, another one or a bad token', async () => {
  await expect(server.socket({}, { auth: {} })).rejects.toMatchObject({ data: { code: 'invalid_input' } });
  for (const protocol of [1, 3]) {
    await expect(server.socket({}, { auth: { protocol } })).rejects.toMatchObject({
      data: { code: 'unsupported_protocol' },
    });
  }
  await expect(server.socket({ token: 'wrong' })).rejects.toMatchObject({ data: { code: 'no_identity' } });
});

it('bounds what one socket may follow, and forgets it all when the socket goes', async () => {
  const { ask, socket } = await server.socket(owner);
  for (let index = 0; index < MAX_FOLLOWS; index++) expect(await ask('subscribe', `race:${index}`)).toEqual({});
  expect((await ask('subscribe', 'race:more')).error.code).toBe('too_large');
  socket.emit('follow', (await newGame(server, owner)).id, 0);
  socket.close();
  await expect.poll(() => server.services.presence['own'].size + server.services.subscribers.byGame.size).toBe(0);
});

it('cuts a watcher who has stopped reading, and nobody else', async () => {
  const { game, ask } = await atTable();
  const slow = await server.socket();
  await slow.ask('follow', game.id, 0);
  const wire = slow.socket.io.engine.transport['ws'];
  wire.pause();
  // Otherwise the server, as it stops, waits half a minute for this socket's goodbye.
  onTestFinished(() => wire.terminate());
  const held = server.services.io.sockets.sockets.get(slow.socket.id);
  // Fills the operating system's buffers, which would otherwise take a hundred thousand moves.
  for (let index = 0; index < 32; index++) held.emit('stale', 'x'.repeat(1_000_000));
  for (let seq = 1; seq <= 300; seq++) expect(await ask('act', 0, seq, DAWDLE[(seq + 1) % 2])).toEqual([0]);
  cutSlowSockets(server.services);
  await expect.poll(() => held.connected).toBe(false);
  expect(await ask('act', 0, 301, WIN[0])).toEqual(ACCEPTED);
});

it('answers any event with its reply or a known refusal', async () => {
  const game = await newGame(server, owner);
  const { ask } = await server.socket(owner);
  await ask('follow', game.id, 1);
  const name = fc.constantFrom(...Object.keys(clientEvents), 'constructor', '__proto__', 'entry', '');
  const argument = fc.oneof(
    fc.constantFrom(game.id, 1, 'boards:spider-1', '0>0:0', '\0'),
    fc.jsonValue(),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(name, fc.array(argument, { maxLength: 4 }), async (event, given) => {
      const answer = await ask(event, ...given);
      if (!answer.error) return void clientEvents[event].reply.parse(answer);
      expect(ERROR_STATUS[answer.error.code]).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(await storedActions(server, game)).toEqual([]);
});
