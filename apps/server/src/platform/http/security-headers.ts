import type { IncomingMessage } from 'node:http';
import { fastifyHelmet } from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];
const PLAIN_HOST = /^[\w.-]+(:\d+)?$/;
const WORKER = /^\/assets\/[\w-]+\.worker-/;
/** Every browser on iOS 15, and Safari 15 elsewhere. */
const WEBKIT_15 = /\bOS 15_|\bVersion\/15\./;

/** In Safari 15, 'self' leaves out the page's own sockets. A proxy may have replaced the Host header. */
function ownSockets({ headers }: IncomingMessage, publicUrl = ''): string {
  const hosts = [...new Set([headers.host, URL.parse(publicUrl)?.host])].filter((host) => PLAIN_HOST.test(host ?? ''));
  return hosts.map((host) => `ws://${host} wss://${host}`).join(' ');
}

/** The coach's model needs WebAssembly, and no page does. WebKit 15 has no permission for that alone. */
function workerPolicy(userAgent = ''): string {
  return `default-src 'none';script-src 'self' ${WEBKIT_15.test(userAgent) ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`;
}

export async function addSecurityHeaders(app: FastifyInstance, { PUBLIC_URL }: Settings): Promise<void> {
  await app.register(fastifyHelmet, {
    // No `upgrade-insecure-requests`: a home network is reached over plain HTTP.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        fontSrc: SELF,
        connectSrc: [...SELF, (request) => ownSockets(request, PUBLIC_URL)],
        // For workers: Safari 15.4 does not know `worker-src`, which all others take from here.
        childSrc: SELF,
        frameSrc: NONE,
        manifestSrc: SELF,
        formAction: SELF,
        baseUri: NONE,
        frameAncestors: NONE,
      },
    },
    strictTransportSecurity: PUBLIC_URL?.startsWith('https:') === true && { includeSubDomains: false },
    // With no referrer at all, a browser would also hide the origin of our own pages.
    referrerPolicy: { policy: 'same-origin' },
  });
  // A worker has the policy of its own file.
  app.addHook('onRequest', ({ url, headers }, reply, done) => {
    if (WORKER.test(url)) {
      reply.headers({ 'content-security-policy': workerPolicy(headers['user-agent']), vary: 'user-agent' });
    }
    done();
  });
}
