import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { WIN, newGame, play } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();
const RETURNING = { query: { returning: '1' } };

/** Leaves the node, which shares this thread, no idle moment until the work is done. */
async function whileBusy<Value>(work: Promise<Value>) {
  let busy = true;
  const done = work.finally(() => (busy = false));
  while (busy) await setImmediate();
  return done;
}

it('knows each of a returning crowd, and confirms each their own game', async () => {
  const tables = [];
  for (let moves = 0; moves < 4; moves++) {
    const owner = await server.player();
    const game = await newGame(server, owner);
    for (const action of WIN.slice(0, moves)) await play(owner, game, action);
    tables.push({ owner, game, moves });
  }
  const crowd = Array.from({ length: 60 }, (_, index) => tables[index % tables.length]);
  const sockets = await Promise.all(crowd.map(({ owner }) => server.socket(owner, RETURNING)));
  const held = { seq: 0, at: 0 };
  const [lost, ...replies] = await Promise.all([
    sockets[0].ask('follow', 'no-such-game', 1, held),
    ...crowd.map(({ game }, index) => sockets[index].ask('follow', game.id, 0, held)),
  ]);
  expect(lost.error.code).toBe('not_found');
  expect(replies.map(({ mine, game }) => [mine, game.id, game.seq])).toEqual(
    crowd.map(({ game, moves }) => [true, game.id, moves]),
  );
});

it('lets a returning socket in though the node is never idle, and outlives one that is reset as it waits', async () => {
  const { hostname, port } = new URL(server.url);
  const impatient = connect(Number(port), hostname);
  await once(impatient, 'connect');
  const upgrade = [
    'GET /socket.io/?EIO=4&transport=websocket&returning=1 HTTP/1.1',
    `Host: ${hostname}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${btoa('sixteen letters!')}`,
  ];
  impatient.write(`${upgrade.join('\r\n')}\r\n\r\n`);
  setTimeout(() => impatient.resetAndDestroy(), 20);
  const { flush } = await whileBusy(server.socket({}, RETURNING));
  expect(await flush()).toEqual({});
});
