import {
  API_PREFIX,
  type ReplyOf,
  type RequestOf,
  type Route,
  type RouteName,
  errorReply,
  routes,
} from '@spinneret/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import type { Platform } from '../platform.ts';
import { DAY, SECOND } from '../time.ts';
import { COOKIE, addressOf, bearerOf, cookieOf, refuseOtherSites } from './credentials.ts';
import { type Identity, noIdentity } from './identity.ts';

interface Cookie {
  set(token: string): void;
  /** Browsers keep a cookie for 400 days at most, so each visit starts them anew. */
  renew(): void;
  clear(): void;
}

type Context<Name extends RouteName> = RequestOf<Name> & {
  asker: (typeof routes)[Name] extends { identity: true } ? Identity : Identity | null;
  viewerId: string | null;
  address: string;
  cookie: Cookie;
  /** Makes a signal that aborts if the asker hangs up. */
  signal: () => AbortSignal;
};

/** Serves one of the protocol's routes, with its checks and its place in the OpenAPI description. */
export type Handle = <Name extends RouteName>(
  name: Name,
  handler: (context: Context<Name>) => Promise<ReplyOf<Name>>,
) => void;

function cookieFor(request: FastifyRequest, reply: FastifyReply, publicUrl: string | undefined): Cookie {
  const { origin, host } = request.headers;
  // Decided for each request: over plain HTTP, as on a home network, a browser drops a secure cookie.
  const secure = request.protocol === 'https' || origin?.startsWith('https:') || publicUrl === `https://${host}`;
  const options = { httpOnly: true, sameSite: 'lax', path: '/', secure } as const;
  const browser = bearerOf(request.headers) === undefined;
  const set = (token: string | undefined): void => {
    if (browser && token) reply.setCookie(COOKIE, token, { ...options, maxAge: (400 * DAY) / SECOND });
  };
  return {
    set,
    renew: () => set(cookieOf(request.headers)),
    clear: () => void (browser && reply.clearCookie(COOKIE, options)),
  };
}

function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  raw.once('close', () => controller.abort());
  return controller.signal;
}

function schemaOf({ summary, identity, params, query, body, reply }: Route): FastifySchema {
  return {
    summary,
    ...(identity && { security: [{ bearer: [] }, { cookie: [] }] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: reply, default: errorReply },
  };
}

export function createRouter(
  app: FastifyInstance,
  { limits, settings }: Pick<Platform, 'limits' | 'settings'>,
  identify: (token: string | undefined) => Promise<Identity | null>,
): Handle {
  const askers = new WeakMap<FastifyRequest, Identity | null>();
  return (name, handler) => {
    const route: Route = routes[name];
    const [method = '', path] = name.split(' ');
    const address = (request: FastifyRequest): string =>
      addressOf(request.headers, request.socket.remoteAddress, settings);
    app.route({
      method,
      url: API_PREFIX + path,
      schema: schemaOf(route),
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        await limits.spend('requests', address(request));
        const bearer = bearerOf(request.headers);
        if (method !== 'GET' && !bearer) refuseOtherSites(request.headers, settings);
        const asker = await identify(bearer ?? cookieOf(request.headers));
        if (route.identity && !asker) throw noIdentity();
        askers.set(request, asker);
      },
      preValidation(request, _reply, done) {
        if (request.body === undefined) request.body = {};
        done();
      },
      handler(request, reply) {
        const asker = askers.get(request) ?? null;
        const context = {
          params: request.params,
          query: request.query,
          body: request.body,
          asker,
          viewerId: asker?.playerId ?? null,
          address: address(request),
          cookie: cookieFor(request, reply, settings.PUBLIC_URL),
          signal: () => hangUpSignal(reply),
        };
        // The schemas above have given each part its type.
        return handler(context as unknown as Parameters<typeof handler>[0]);
      },
    });
  };
}
