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
import type { Cookie, Cookies, Credential, Identify } from './cookies.ts';
import { addressOf, bearerOf, refuseOtherSites } from './credentials.ts';
import { type Identity, noIdentity } from './identity.ts';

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
  cookies: Cookies,
  identify: Identify,
): Handle {
  const credentials = new WeakMap<FastifyRequest, Credential | null>();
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
        const credential = await cookies.recognise(request.headers, bearer, identify);
        if (route.identity && !credential) throw noIdentity();
        credentials.set(request, credential);
      },
      preValidation(request, _reply, done) {
        if (request.body === undefined) request.body = {};
        done();
      },
      handler(request, reply) {
        const credential = credentials.get(request);
        const asker = credential?.identity ?? null;
        const context = {
          params: request.params,
          query: request.query,
          body: request.body,
          asker,
          viewerId: asker?.playerId ?? null,
          address: address(request),
          cookie: cookies.forReply(request, reply, credential?.token),
          signal: () => hangUpSignal(reply),
        };
        // The schemas above have given each part its type.
        return handler(context as unknown as Parameters<typeof handler>[0]);
      },
    });
  };
}
