import type { CallOf, ErrorReply, ReplyOf, RouteName } from '@spinneret/protocol';
import { API_PREFIX } from '@spinneret/protocol/constants';
import { type Phrase, phrase } from '@spinneret/words';
import { type NameFor, fillNames } from './names.ts';

/** A refusal by the server, or the code `offline` when no answer came. A page words it by its key. */
export class ApiError extends Error {
  readonly code: string;
  readonly status: number;
  readonly key: string | undefined;
  readonly values: Record<string, unknown> | undefined;

  constructor({ code, message, key, values }: ErrorReply['error'], status = 0) {
    super(message);
    this.code = code;
    this.status = status;
    this.key = key;
    this.values = values;
  }
}

/** Something to tell the player: the server's refusal, or the client's own. */
export type Fault = ApiError | Phrase;

export interface ServerAddress {
  /** Such as `http://localhost:3000`. */
  url: string;
  /** For programs. A browser is known by its cookie. */
  token?: string;
  nameFor?: NameFor;
}

interface Parts {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  signal?: AbortSignal;
}

type Request<Name extends RouteName> = CallOf<Name> & { signal?: AbortSignal };

/** Calls a route by its name: `api('GET /games/:id', { params: { id } })`. Throws an `ApiError`. */
export type Api = <Name extends RouteName>(
  name: Name,
  ...request: object extends CallOf<Name> ? [Request<Name>?] : [Request<Name>]
) => Promise<ReplyOf<Name>>;

const OFFLINE = { code: 'offline', message: 'offline', ...phrase('connection.offline') };

/** `failedKeys` holds the key of each POST that failed, so that trying it again does not make a second thing. */
export function createApi({ url, token, nameFor }: ServerAddress, failedKeys = new Map<string, string>()): Api {
  async function send(name: string, { params = {}, query = {}, body, signal }: Parts, key?: string): Promise<unknown> {
    const [method, pattern = ''] = name.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key] ?? ''));
    const address = new URL(API_PREFIX + path, url);
    for (const [key, value] of Object.entries(query)) {
      if (value !== undefined) address.searchParams.set(key, String(value));
    }
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (key) headers['idempotency-key'] = key;
    if (body !== undefined) headers['content-type'] = 'application/json';

    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(address, { method, headers, body: JSON.stringify(body), signal });
      // A proxy whose server is away answers with a page, not with JSON.
      reply = await response.json();
    } catch (error) {
      throw signal?.aborted ? error : new ApiError(OFFLINE);
    }
    if (!response.ok) throw new ApiError((reply as Partial<ErrorReply>).error ?? OFFLINE, response.status);
    fillNames(reply, nameFor);
    return reply;
  }

  function call(name: string, parts: Parts = {}): Promise<unknown> {
    if (!name.startsWith('POST')) return send(name, parts);
    const request = JSON.stringify([name, parts.params, parts.body]);
    const key = failedKeys.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    failedKeys.delete(request);
    return send(name, parts, key).catch((error: unknown) => {
      failedKeys.set(request, key);
      throw error;
    });
  }
  return call as Api;
}
