import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../time.ts';
import { bearerOf, isHostOf } from './credentials.ts';
import type { Identity } from './identity.ts';

/** The name that release 1.0 and programs know. Every Spinneret on a host shares it, as cookies ignore ports. */
export const COMMON_COOKIE = 'spinneret';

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

/** Keeps a browser's token under this service's own name, and under the common one unless another service has it. */
export class Cookies {
  private readonly ownName: string;

  /** `beganAt` is stored, so the name is the same on every node, at any address and after a restore. */
  constructor(
    beganAt: Date,
    private readonly publicUrl: string | undefined,
  ) {
    this.ownName = `${COMMON_COOKIE}-${beganAt.getTime().toString(36)}`;
  }

  /** Who is asking: by the token that a program gave, or else by a browser's cookies. */
  async recognise(
    headers: IncomingHttpHeaders,
    given: string | undefined,
    identify: Identify,
  ): Promise<Credential | null> {
    const { own, common } = this.read(headers);
    for (const token of new Set(given ? [given] : [own, common])) {
      const identity = token && (await identify(token));
      if (identity) return { token, identity };
    }
    return null;
  }

  /** `current` is the token by which the request was recognised. */
  forReply({ headers, protocol }: FastifyRequest, reply: FastifyReply, current: string | undefined): Cookie {
    const { own, common } = this.read(headers);
    const mayWriteCommon = !common || common === own || common === current;
    const names = bearerOf(headers) ? [] : [...(mayWriteCommon ? [COMMON_COOKIE] : []), this.ownName];
    // Decided for each request: over plain HTTP, as on a home network, a browser drops a secure cookie.
    const addresses = [`${protocol}:`, headers.origin, isHostOf(this.publicUrl, headers.host) ? this.publicUrl : ''];
    const secure = addresses.some((address) => address?.startsWith('https:'));
    const options = { httpOnly: true, sameSite: 'lax', path: '/', secure } as const;
    const set = (token: string): void => {
      for (const name of names) reply.setCookie(name, token, { ...options, maxAge: (400 * DAY) / SECOND });
    };
    return {
      set,
      renew: () => void (current && set(current)),
      clear: () => names.forEach((name) => void reply.clearCookie(name, options)),
    };
  }

  private read({ cookie = '' }: IncomingHttpHeaders): { own?: string; common?: string } {
    const all = fastifyCookie.parse(cookie);
    return { own: all[this.ownName], common: all[COMMON_COOKIE] };
  }
}
