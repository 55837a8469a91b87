import { Readable } from 'node:stream';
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
import { Failure, failureOf } from '../failure.ts';
import { writeWithKept } from '../kept-json.ts';
import type { Platform } from '../platform.ts';
import { type Askers, despiteLeavers } from './askers.ts';
import type { Cookie, Cookies, Credential } from './cookies.ts';
import { originOf } from './crawlers.ts';
import { type CreateOnce, createOnceFor } from './create-once.ts';
import { addressOf, bearerOf, refuseOtherSites } from './credentials.ts';
import { type Identity, noIdentity } from './identity.ts';

type Context<Name extends RouteName> = RequestOf<Name> & {
  asker: (typeof routes)[Name] extends { identity: true } ? Identity : Identity | null;
  viewerId: string | null;
  address: string;
  cookie: Cookie;
  createOnce: (typeof routes)[Name] extends { idempotent: true } ? CreateOnce : never;
  /** Where the asker reaches this service. */
  origin: () => string;
  /** Makes a signal that aborts if the asker hangs up. */
  signal: () => AbortSignal;
};

/**
 * Serves one of the protocol's routes, with its checks, its limits and its place in the OpenAPI description.
 * A reply with no bound on its size is given as pieces of JSON, which are asked for as the client takes them.
 */
export type Handle = <Name extends RouteName>(
  name: Name,
  handler: (context: Context<Name>) => Promise<ReplyOf<Name> | AsyncIterable<string>>,
) => void;

function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  raw.once('close', () => controller.abort());
  return controller.signal;
}

function schemaOf({ summary, identity, idempotent, contentType, params, query, body, reply }: Route): FastifySchema {
  return {
    summary,
    ...(idempotent && { description: 'Sent again with the same `Idempotency-Key` header, it makes nothing new.' }),
    ...(identity && { security: [{ bearer: [] }, { cookie: [] }] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: contentType ? { content: { [contentType]: { schema: reply } } } : reply, default: errorReply },
  };
}

export function createRouter(
  app: FastifyInstance,
  { limits, log, settings }: Pick<Platform, 'limits' | 'log' | 'settings'>,
  cookies: Cookies,
  askers: Askers,
): Handle {
  const credentials = new WeakMap<FastifyRequest, Credential | null>();
  const turns = new WeakMap<FastifyRequest, () => void>();

  /** A stream or a text with a JSON type is sent as it is. Anything else is checked against the route's schema. */
  function payloadOf(answer: object, reply: FastifyReply): unknown {
    const written =
      Symbol.asyncIterator in answer
        ? Readable.from(answer as AsyncIterable<string>).on('error', (error) => failureOf(error, log))
        : writeWithKept(answer);
    if (written) reply.type('application/json; charset=utf-8');
    return written ?? answer;
  }

  return (name, handler) => {
    const route: Route = routes[name];
    const [method = '', path] = name.split(' ');
    const address = (request: FastifyRequest): string =>
      addressOf(request.headers, request.socket.remoteAddress, settings);
    app.route({
      method,
      url: API_PREFIX + path,
      schema: schemaOf(route),
      config: { textField: route.textField },
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        turns.set(request, await limits.admit(address(request)));
        // A read that was given up while it waited is not worth making.
        if (method === 'GET' && request.socket.destroyed) throw new Failure('too_fast', 'error.withdrawn');
        const bearer = bearerOf(request.headers);
        if (method !== 'GET' && !bearer) refuseOtherSites(request.headers, settings);
        const credential = await cookies.recognise(request.headers, bearer, askers.identify);
        if (route.moderator && !(credential && (await askers.isModerator(credential.identity))))
          throw new Failure('forbidden', 'error.notModerator');
        if (route.identity && !credential) throw noIdentity();
        credentials.set(request, credential);
        if (credential) await askers.seen(credential.identity, request.headers['user-agent']);
      },
      async preValidation(request) {
        if (request.body === undefined) request.body = {};
        else await limits.spend('received', address(request), JSON.stringify(request.body).length);
      },
      onSend(request, _reply, payload, done) {
        turns.get(request)?.();
        if (typeof payload === 'string') limits.sent(address(request), payload.length);
        done();
      },
      async handler(request, reply) {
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
          createOnce: createOnceFor(request, credential?.token),
          origin: () => originOf(request, settings),
          signal: () => hangUpSignal(reply),
        };
        // The schemas above have given each part its type.
        const run = (): Promise<object | string> => handler(context as unknown as Parameters<typeof handler>[0]);
        const answer = await despiteLeavers(askers, asker, method !== 'GET', run);
        if (typeof answer !== 'string') return payloadOf(answer, reply);
        reply.type(`${route.contentType}; charset=utf-8`);
        return answer;
      },
    });
  };
}
