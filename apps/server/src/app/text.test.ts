import { routes } from '@spinneret/protocol';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { checked } from '../platform/failure.ts';
import { useServer } from '../testing/server.ts';

const server = useServer();

it.each(['\0', '\ud83d', 'a\udc00'])('refuses %j at any depth, as a value or as a key', (text) => {
  for (const input of [text, [1, [text]], { outer: { inner: text } }, { [text]: true }]) {
    expect(() => checked(z.unknown(), input, 'body')).toThrow(/body.*not text/);
  }
  expect(checked(z.unknown(), ['🕷️', null], 'body')).toEqual(['🕷️', null]);
});

it("answers a NUL in any route's parameter with a refusal", async () => {
  const player = await server.moderator();
  for (const route of Object.keys(routes).filter((name) => name.includes(':'))) {
    const { status } = await server.request(player, route.replace(/:\w+/g, 'a%00'));
    expect(status, route).toBe(400);
  }
});

it('refuses such text on a socket, and drops it from a name', async () => {
  await expect(server.socket({ token: 'a\0' })).rejects.toMatchObject({ data: { code: 'invalid_input' } });
  const { ask } = await server.socket();
  expect(await ask('subscribe', 'club:\0')).toMatchObject({ error: { code: 'invalid_input' } });
  expect((await server.player('Ada\0\ud83d')).name).toBe('Ada');
});
