import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { DAWDLE, newGame, play } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';

const probe = createServer();
await once(probe.listen(0, '127.0.0.1'), 'listening');
const { port } = probe.address() as AddressInfo;
const server = useServer({ METRICS_PORT: String(port) });
probe.close();

test('metrics count players, games, actions, sockets, requests and refusals, on their own port alone', async () => {
  const ada = await server.player();
  const game = await play(ada, await newGame(server, ada), ...DAWDLE);
  const { ask } = await server.socket(ada);
  await ask('follow', 'missing', 0);
  await server.request(ada, `POST /games/${game.id}/actions`, { seq: 9, action: 'undo' });

  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'spinneret_actions_total 2',
      'spinneret_commit_seconds_count 2',
      'spinneret_sockets 1',
      'spinneret_players 1',
      'spinneret_games 1',
      'spinneret_refusals_total{code="not_found"} 1',
      'spinneret_refusals_total{code="out_of_step"} 1',
      'spinneret_http_request_seconds_count{method="POST",route="/api/v1/games/:id/actions"} 3',
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds /),
    ]),
  );
  expect(text).not.toContain(game.id);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  expect(server.services.settings.METRICS_HOST).toBe('127.0.0.1');
});
