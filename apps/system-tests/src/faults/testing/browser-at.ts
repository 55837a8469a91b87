import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** Sends the headers that a browser would, had it reached the proxy by the name `cards.test`. */
export function browserAt(url: string, ca?: string, page = url.replace('127.0.0.1', 'cards.test')) {
  const { origin, host } = new URL(page);
  async function ask(method: string, path: string, headers: object, body?: object, localAddress?: string) {
    const options = { method, ca, localAddress, headers: { host, ...headers } };
    const request = (ca ? https : http).request(`${url}/api/v1${path}`, options);
    const [response] = (await once(request.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await json(response) };
  }
  async function playOneMove() {
    const { headers } = await ask('POST', '/players', { origin }, {});
    const [setCookie] = headers['set-cookie']!;
    const cookie = setCookie.split(';')[0];
    const { body: game } = await ask('POST', '/games', { origin, cookie }, { variant: 'spider-2', seed: 'proxy' });
    const extraHeaders = { host, origin, cookie };
    const socket = io(url, { transports: ['websocket'], auth: { protocol: 2 }, extraHeaders, ca });
    onTestFinished(() => void socket.disconnect());
    await socket.emitWithAck('follow', game.id, 0);
    const answer = await socket.emitWithAck('act', 0, 1, 'deal');
    // This request names no origin, so only the proxy's word says how it came.
    const [renewed] = (await ask('GET', '/me', { cookie })).headers['set-cookie']!;
    return { answer, cookies: [setCookie, renewed], headers };
  }
  return { ask, playOneMove };
}
