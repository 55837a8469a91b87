import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../time.ts';
import { bearerOf, isHostOf } from './credentials.ts';
import type { Identity } from './identity.ts';

/** Browsers still hold tokens under this name. Cookies ignore ports, so it may be another service's: it is only read. */
const OLD_NAME = 'spinneret';

export type Identify = (token: string) => Promise<Identity | null>;

/** A token that works. */
export interface Credential {
  token: string;
  identity: Identity;
}

export interface Cookie {
  set(token: string): void;
  /** Browsers keep a cookie for 400 days at most, so each visit starts them anew. */
  renew(): void;
  clear(): void;
}

/** Keeps a browser's token under this service's own name. */
export class Cookies {
  readonly name: string;

  /** `beganAt` is stored, so the name is the same on every node, at any address and after a restore. */
  constructor(
    beganAt: Date,
    private readonly publicUrl: string | undefined,
  ) {
    this.name = `${OLD_NAME}-${beganAt.getTime().toString(36)}`;
  }

  /** Who is asking: by the token that a program gave, or else by a browser's cookies. */
  async recognise(
    headers: IncomingHttpHeaders,
    given: string | undefined,
    identify: Identify,
  ): Promise<Credential | null> {
    const held = fastifyCookie.parse(headers.cookie ?? '');
    for (const token of new Set(given ? [given] : [held[this.name], held[OLD_NAME]])) {
      const identity = token && (await identify(token));
      if (identity) return { token, identity };
    }
    return null;
  }

  /** `current` is the token by which the request was recognised. */
  forReply({ headers, protocol }: FastifyRequest, reply: FastifyReply, current: string | undefined): Cookie {
    const isBrowser = !bearerOf(headers);
    // Decided for each request: over plain HTTP, as on a home network, a browser drops a secure cookie.
    const addresses = [`${protocol}:`, headers.origin, isHostOf(this.publicUrl, headers.host) ? this.publicUrl : ''];
    const secure = addresses.some((address) => address?.startsWith('https:'));
    const options = { httpOnly: true, sameSite: 'lax', path: '/', secure } as const;
    const set = (token: string): void => {
      if (isBrowser) reply.setCookie(this.name, token, { ...options, maxAge: (400 * DAY) / SECOND });
    };
    return {
      set,
      renew: () => void (current && set(current)),
      clear: () => void (isBrowser && reply.clearCookie(this.name, options)),
    };
  }
}
