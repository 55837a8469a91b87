import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import { Failure } from '../failure.ts';
import type { Settings } from '../settings.ts';

export const COOKIE = 'spinneret';

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer\s+(\S+)\s*$/i.exec(authorization ?? '')?.[1];
}

export function cookieOf({ cookie }: IncomingHttpHeaders): string | undefined {
  return cookie ? fastifyCookie.parse(cookie)[COOKIE] : undefined;
}

/** A browser names the page behind every socket and every request that changes something. A program names none. */
export function refuseOtherSites(headers: IncomingHttpHeaders, { PUBLIC_URL }: Settings): void {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (origin === undefined ? site !== 'cross-site' && site !== 'same-site' : origin === PUBLIC_URL) return;
  if (site === 'same-origin' || (origin && URL.canParse(origin) && new URL(origin).host === host)) return;
  throw new Failure('forbidden', 'error.otherSite');
}

/** The asker's address: each trusted proxy adds one to the end of the header, and what lies before is only a claim. */
export function addressOf(headers: IncomingHttpHeaders, peer: string | undefined, settings: Settings): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), peer ?? ''].filter((hop) => hop.trim());
  return hops[Math.max(0, hops.length - 1 - settings.TRUSTED_PROXIES)]?.trim() ?? '';
}
