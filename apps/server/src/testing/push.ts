import { type ECDH, createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingHttpHeaders, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { PushMessage } from '@spinneret/protocol';
import { decrypt } from 'http_ece';

/** Takes the place of the browsers' services, so that no test can post to a real one. */
export const STAND_IN_SERVICES = /^http:\/\/127\.0\.0\.1:\d+$/;

export interface Device {
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  privateKey: ECDH;
  /** Every push that has reached its service, decrypted. */
  received: (PushMessage & { headers: IncomingHttpHeaders })[];
  answer: (response: ServerResponse) => void;
}

export function newDevice(endpoint: string): Device {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return { subscription: { endpoint, keys }, privateKey, received: [], answer: (reply) => reply.writeHead(201).end() };
}

/** A push service on loopback. */
export async function startPushService() {
  const devices = new Map<string, Device>();
  const server = createServer(async (request, response) => {
    const device = devices.get(request.url);
    const secrets = { version: 'aes128gcm', privateKey: device.privateKey, authSecret: device.subscription.keys.auth };
    device.received.push({ ...JSON.parse(String(decrypt(await buffer(request), secrets))), headers: request.headers });
    device.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    device() {
      const path = `/${randomUUID()}`;
      return devices.set(path, newDevice(origin + path)).get(path);
    },
    close: () => void server.close().closeAllConnections(),
  };
}
