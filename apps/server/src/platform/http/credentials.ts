import type { IncomingHttpHeaders } from 'node:http';
import { Failure } from '../failure.ts';
import type { Settings } from '../settings.ts';

export function bearerOf({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer\s+(\S+)\s*$/i.exec(authorization ?? '')?.[1];
}

/** Whether a Host header names this origin. A proxy may spell out the default port, which an origin leaves out. */
export function isHostOf(origin: string | undefined, host: string | undefined): boolean {
  const page = URL.parse(origin ?? '');
  return page !== null && URL.parse(`${page.protocol}//${host}`)?.host === page.host;
}

/** A browser names the page behind every socket and every request that changes something. A program names none. */
export function refuseOtherSites(headers: IncomingHttpHeaders, { PUBLIC_URL }: Settings): void {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (origin === undefined ? site !== 'cross-site' && site !== 'same-site' : origin === PUBLIC_URL) return;
  if (site === 'same-origin' || isHostOf(origin, host)) return;
  throw new Failure('forbidden', 'error.otherSite');
}

/** The asker's address: each trusted proxy adds one to the end of the header, and what lies before is only a claim. */
export function addressOf(headers: IncomingHttpHeaders, peer: string | undefined, settings: Settings): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), peer ?? ''].filter((hop) => hop.trim());
  return hops[Math.max(0, hops.length - 1 - settings.TRUSTED_PROXIES)]?.trim() ?? '';
}
