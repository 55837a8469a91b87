import { once } from 'node:events';
import { type IncomingMessage, get } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { type Caddy, startCaddy } from '../processes/caddy.ts';
import { type Node, startNode } from '../processes/node.ts';
import { type Postgres, startPostgres } from '../processes/postgres.ts';
import { freePort } from '../processes/program.ts';
import { browserAt } from './testing/browser-at.ts';

const DOMAIN = 'cards.test';
const PUBLIC_URL = `https://${DOMAIN}`;
const addresses = ['127.0.0.1', '127.0.0.2'];
let postgres: Postgres;
let nodes: Node[] = [];
let caddy: Caddy;
let browser: ReturnType<typeof browserAt>;

beforeAll(async () => {
  postgres = await startPostgres();
  const port = await freePort();
  const settings = {
    DATABASE_URL: postgres.url,
    PUBLIC_URL,
    TRUSTED_PROXIES: '1',
    RATE_LIMIT: 'on',
    LOG_LEVEL: 'debug',
  };
  nodes = await Promise.all(addresses.map((HOST) => startNode({ ...settings, HOST, PORT: String(port) })));
  caddy = await startCaddy(DOMAIN, { addresses, port });
  browser = browserAt(caddy.url, caddy.ca, PUBLIC_URL);
  await vi.waitFor(() => browser.ask('GET', '/me', {}), 60_000);
});
afterAll(async () => {
  await Promise.all([caddy, ...nodes].map((each) => each?.close()));
  await postgres.close();
});

test('a browser plays over TLS, with a Secure cookie, and plain HTTP leads there', async () => {
  const { answer, cookies, headers } = await browser.playOneMove();
  expect(answer).toHaveLength(11);
  for (const cookie of cookies) expect(cookie).toMatch(/; Secure/);
  expect(headers).toHaveProperty('strict-transport-security');
  const plain = get(`${caddy.plainUrl}/daily`, { headers: { host: DOMAIN } });
  const [response] = (await once(plain, 'response')) as [IncomingMessage];
  expect(response.resume().headers.location).toBe(`${PUBLIC_URL}/daily`);
});

test('every node is used, and play goes on when one dies', async () => {
  await expect
    .poll(async () => {
      await browser.ask('GET', '/watch', {});
      return nodes.every(({ program }) => program.output.includes('/api/v1/watch'));
    })
    .toBe(true);
  await nodes[1].program.stop('SIGKILL');
  for (let read = 0; read < 5; read++) expect((await browser.ask('GET', '/watch', {})).status).toBe(200);
  // A request with a body may fail until Docker stops giving the dead node's address.
  addresses.pop();
  await expect.poll(async () => (await browser.playOneMove()).answer).toHaveLength(11);
});

test("limits go by each visitor's own address, and not by one that they claim", async () => {
  const guess = async (from: string, claim: string) =>
    (await browser.ask('GET', '/club-codes/nosuch', { 'x-forwarded-for': claim }, undefined, from)).status;
  const statuses = await Promise.all(Array.from({ length: 70 }, (_, each) => guess('127.0.0.3', `192.0.2.${each}`)));
  expect(new Set(statuses)).toEqual(new Set([404, 429]));
  expect(await guess('127.0.0.4', '127.0.0.3')).toBe(404);
});

test("with no node, Caddy's log says so without the visitor's address or link", async () => {
  await nodes[0].close();
  await expect(browser.ask('POST', '/race-codes/secret', {}, {}, '127.0.0.5')).rejects.toThrow(/JSON/);
  await expect.poll(() => caddy.program.output).toContain('"status":502');
  expect(caddy.program.output).not.toMatch(/secret|127\.0\.0\.5/);
});
