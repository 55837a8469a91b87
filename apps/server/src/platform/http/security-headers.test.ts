import { fastify } from 'fastify';
import { expect, it } from 'vitest';
import { readSettings } from '../settings.ts';
import { addSecurityHeaders } from './security-headers.ts';

async function policyOf(url: string, headers: Record<string, string>, environment = {}) {
  const app = fastify();
  await addSecurityHeaders(app, readSettings(environment));
  app.get('/*', () => '');
  return (await app.inject({ url, headers })).headers['content-security-policy'];
}

it("names the service's own sockets, and nothing else that a Host header holds", async () => {
  expect(await policyOf('/', { host: '192.168.1.5:3000' })).toContain(
    "connect-src 'self' ws://192.168.1.5:3000 wss://192.168.1.5:3000;child-src 'self';frame-src 'none';",
  );
  expect(await policyOf('/', { host: 'a;script-src *' }, { PUBLIC_URL: 'https://cards.example.org' })).toContain(
    "connect-src 'self' ws://cards.example.org wss://cards.example.org;",
  );
  expect(await policyOf('/', { host: '[::1]:3000' })).toMatch(/connect-src 'self' ?;/);
});

it.each([
  ['(iPhone; CPU iPhone OS 15_8_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/125.0 Safari/604.1', 'unsafe-eval'],
  ['(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.4 Safari/605.1.15', 'unsafe-eval'],
  ['(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/16.0 Safari/605.1.15', 'wasm-unsafe-eval'],
  ['(Linux; Android 15; K) AppleWebKit/537.36 Chrome/100.0.0.0 Mobile Safari/537.36', 'wasm-unsafe-eval'],
])('gives %s the least that runs WebAssembly, in a worker only', async (browser, permission) => {
  const headers = { 'user-agent': `Mozilla/5.0 ${browser}` };
  expect(await policyOf('/assets/solver.worker-a.js', headers)).toBe(
    `default-src 'none';script-src 'self' '${permission}'`,
  );
  expect(await policyOf('/', headers)).not.toContain('unsafe');
});
