import { describe, expect, it } from 'vitest';
import { variant } from '../../testing/games.ts';
import { refusedWith, useServer } from '../../testing/server.ts';

const server = useServer({ PUBLIC_URL: 'https://cards.example.org/' });

async function browser() {
  const { headers, body } = await server.request({}, 'POST /players');
  return { ...body, setCookie: headers.get('set-cookie'), cookie: headers.get('set-cookie').split(';')[0] };
}

it('makes a player with a friendly name and an HttpOnly cookie that works over plain HTTP', async () => {
  const { id, name, cookie, setCookie } = await browser();
  expect(name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax$/);
  const { body } = await server.request({}, 'GET /me', undefined, { cookie });
  expect(body).toMatchObject({ me: { id, name }, publicUrl: 'https://cards.example.org' });
  expect((await server.request({}, 'POST /players', {}, { cookie })).headers.get('set-cookie')).toBeNull();
});

it('holds several tokens, stored hashed, and revokes one along with its sockets', async () => {
  const player = await server.player();
  const second = await player.api('POST /me/tokens', { body: {} });
  const stored = JSON.stringify(await server.services.database.token.findMany());
  for (const { token } of [player, second]) expect(stored).not.toContain(token);
  const { socket } = await server.socket(second);
  const revoke = { params: { id: second.id } };
  await expect((await server.player()).api('DELETE /me/tokens/:id', revoke)).rejects.toEqual(refusedWith(404));
  await player.api('DELETE /me/tokens/:id', revoke);
  await expect.poll(() => socket.connected).toBe(false);
  await expect(server.withToken(second.token).api('GET /me/tokens')).rejects.toEqual(refusedWith(401));
  expect((await player.api('GET /me/tokens')).tokens).toMatchObject([{ current: true }]);
});

describe("a player's cookie", () => {
  const OTHERS = [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' },
    { 'sec-fetch-site': 'cross-site' },
  ];

  it.each(OTHERS)('cannot be used or replaced by another site: %j', async (headers) => {
    const { cookie } = await browser();
    expect((await server.request({}, 'POST /games', { variant, seed: 'a' }, { ...headers, cookie })).status).toBe(403);
    expect((await server.request({}, 'POST /players', {}, headers)).status).toBe(403);
    await expect(server.socket({}, { extraHeaders: { ...headers, cookie } })).rejects.toMatchObject({
      data: { code: 'forbidden' },
    });
  });

  it('works from our own pages, by request and by socket', async () => {
    const { cookie } = await browser();
    for (const origin of [server.url, 'https://cards.example.org']) {
      const { body } = await server.request({}, 'POST /games', { variant, seed: 'a' }, { origin, cookie });
      const { ask } = await server.socket({}, { extraHeaders: { origin, cookie } });
      expect((await ask('follow', body.id, 0)).mine).toBe(true);
    }
  });
});

it('sends a strict content security policy that does not force HTTPS', async () => {
  const policy = (await fetch(`${server.url}/healthz`)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none';script-src 'self';style-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
});
