import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import { backUp } from '../platform/backup/backup.ts';
import { restore } from '../platform/backup/restore.ts';
import { createTestDatabase } from '../testing/database.ts';
import { variant } from '../testing/games.ts';
import { TestServer, useServer } from '../testing/server.ts';

const first = useServer();
const second = useServer();
second.now += 1;

/** Keeps cookies as a browser does: by name, for every port of a host alike. */
function browser(cookies: Record<string, string> = {}) {
  const jar = new Map(Object.entries(cookies));
  const headers = () => ({ cookie: [...jar].map((pair) => pair.join('=')).join('; ') });
  async function ask(server: TestServer, route: string, body?: object) {
    const answer = await server.request({}, route, body, headers());
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return answer.body;
  }
  /** Who the browser is there, by request and by socket. */
  async function whoAt(server: TestServer) {
    const { me } = await ask(server, 'GET /me');
    if (!me) return null;
    const game = await ask(server, 'POST /games', { variant, seed: 'a' });
    const socket = await server.socket({}, { extraHeaders: headers() });
    expect((await socket.ask('follow', game.id, 0)).mine).toBe(true);
    return me.id;
  }
  return { jar, ask, whoAt };
}

it('keeps a player at each of two services on one host, whatever happens at the other', async () => {
  const { ask, whoAt } = browser();
  const ada = await ask(first, 'POST /players');
  const bob = await ask(second, 'POST /players');
  expect([await whoAt(first), await whoAt(second)]).toEqual([ada.id, bob.id]);
  await ask(first, 'DELETE /me');
  expect([await whoAt(first), await whoAt(second)]).toEqual([null, bob.id]);
});

it("takes the first release's cookie, and keeps its player when that release overwrites it", async () => {
  const ada = await first.player();
  const { jar, whoAt } = browser({ spinneret: ada.token });
  expect(await whoAt(first)).toBe(ada.id);
  jar.set('spinneret', 'another');
  expect(await whoAt(first)).toBe(ada.id);
  expect(jar.get('spinneret')).toBe('another');
});

it("leaves another service's released cookie as it is", async () => {
  const ada = await first.player();
  const { ask, whoAt } = browser({ spinneret: ada.token });
  await ask(second, 'POST /players');
  await ask(second, 'DELETE /me');
  expect(await whoAt(first)).toBe(ada.id);
});

it("writes only its own cookie, and the first release's does not bring back a player who was left", async () => {
  const [ada, bob] = [await first.player(), await first.player()];
  const { jar, ask, whoAt } = browser({ spinneret: ada.token });
  const { code } = await bob.api('POST /me/transfer-code', { body: {} });
  const { token } = await ask(first, 'POST /codes/use', { code });
  expect([...jar]).toEqual([
    ['spinneret', ada.token],
    [expect.stringMatching(/^spinneret-\w+$/), token],
  ]);
  expect(await whoAt(first)).toBe(bob.id);
  await ask(first, 'DELETE /me');
  expect(await whoAt(first)).toBeNull();
});

it('knows its own cookie after a restore, on another port and day', async () => {
  const { jar, ask, whoAt } = browser();
  const ada = await ask(first, 'POST /players');
  expect(jar.size).toBe(1);
  const restored = new TestServer({});
  restored.now += 86_400_000;
  restored.database = await createTestDatabase(undefined, 'empty');
  await first.stop();
  const file = new PassThrough();
  await Promise.all([backUp(first.database.environment, file), restore(restored.database.environment, file)]);
  await Promise.all([first.start(), restored.start()]);
  onTestFinished(async () => {
    restored.closeSockets();
    await restored.stop();
    await restored.database.remove();
  });
  expect(await whoAt(restored)).toBe(ada.id);
});
