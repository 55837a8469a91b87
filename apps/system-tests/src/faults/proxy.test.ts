import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startNginx } from '../processes/nginx.ts';
import { type Node, startNode } from '../processes/node.ts';
import { type Postgres, startPostgres } from '../processes/postgres.ts';
import { browserAt } from './testing/browser-at.ts';
import { makeCertificate } from './testing/certificate.ts';
import { newPlayer } from './testing/people.ts';

let postgres: Postgres;
let node: Node;

beforeAll(async () => {
  postgres = await startPostgres();
  node = await startNode({ DATABASE_URL: postgres.url, TRUSTED_PROXIES: '1', RATE_LIMIT: 'on' });
});
afterAll(async () => {
  await node.close();
  await postgres.close();
});

async function behind(options?: Parameters<typeof startNginx>[1]) {
  const proxy = await startNginx([node], options);
  onTestFinished(() => proxy.close());
  return proxy;
}

test('behind TLS a browser can play, and its cookie is Secure', async () => {
  const tls = makeCertificate();
  const { url } = await behind({ tls });
  const { answer, cookies } = await browserAt(url, readFileSync(tls.certificate, 'utf8')).playOneMove();
  expect(answer).toHaveLength(11);
  for (const cookie of cookies) expect(cookie).toMatch(/; Secure/);
});

test('behind a further proxy that ends TLS, the cookie is still Secure', async () => {
  const tls = makeCertificate();
  const outer = await startNginx([await behind()], { tls });
  onTestFinished(() => outer.close());
  const { cookies } = await browserAt(outer.url, readFileSync(tls.certificate, 'utf8')).playOneMove();
  for (const cookie of cookies) expect(cookie).toMatch(/; Secure/);
});

test('over plain HTTP at a name that is not localhost a browser can play, and nothing asks for TLS', async () => {
  const { answer, cookies, headers } = await browserAt((await behind()).url).playOneMove();
  expect(answer).toHaveLength(11);
  for (const cookie of cookies) expect(cookie).not.toMatch(/Secure/);
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers).not.toHaveProperty('strict-transport-security');
});

test('a proxy that does not pass WebSocket upgrades is named as the cause', async () => {
  const { url } = await behind({ edit: (text) => text.replace(/proxy_set_header (Upgrade|Connection) .*/g, '') });
  const { connection } = await newPlayer(url);
  expect(await connection.until(({ cause }) => cause)).toEqual({
    status: 'away',
    cause: { key: 'connection.socketBlocked' },
  });
});

test('a proxy that does not pass the Host header is named as the cause', async () => {
  const { url } = await behind({ edit: (text) => text.replace(/proxy_set_header Host .*/, '') });
  const { status, body } = await browserAt(url).ask('POST', '/players', { origin: 'http://cards.test' }, {});
  expect(status).toBe(403);
  expect(body.error.message).toMatch(/pass the Host header on or set PUBLIC_URL/);
});

test.each([
  ['http', 80],
  ['https', 443],
])('a proxy may spell out the default port of %s, on HTTP and on the socket', async (scheme, port) => {
  const { url } = await behind({ edit: (text) => text.replace('Host $http_host', () => `Host $host:${port}`) });
  const { answer } = await browserAt(url, undefined, `${scheme}://cards.test`).playOneMove();
  expect(answer).toHaveLength(11);
  const { ask } = browserAt(url);
  for (const origin of [`${scheme}://cards.test:8080`, `${scheme}://other.test`, 'null']) {
    expect((await ask('POST', '/players', { origin }, {})).status).toBe(403);
  }
});

test('a proxy that drops another port from Host is named as the cause', async () => {
  const { url, port } = await behind({ edit: (text) => text.replace('Host $http_host', 'Host $host') });
  const { status, body } = await browserAt(url).ask('POST', '/players', { origin: `http://cards.test:${port}` }, {});
  expect(status).toBe(403);
  expect(body.error.message).toContain('with its port');
});

test('limits go by the address that the proxy saw, not by one that the asker claims', async () => {
  const { ask } = browserAt((await behind()).url);
  const statuses = new Set();
  for (let guess = 1; guess <= 70; guess++) {
    statuses.add((await ask('GET', '/club-codes/nosuch', { 'x-forwarded-for': `192.0.2.${guess}` })).status);
  }
  expect([...statuses]).toEqual([404, 429]);
});
