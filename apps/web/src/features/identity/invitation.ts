import { readStored, writeStored } from '../../platform/storage.ts';

const KEY = 'invitation';
const KEPT_FOR = 30 * 60_000;
/** One of our own pages, and never another site. */
const OWN_PATH = /^(\/[\w-]+)+$/;

/** The invitation that led here. It is kept for a while, since a transfer link may open in another tab. */
export function invitationPath(given: string | null): string | undefined {
  if (given) writeStored(KEY, { path: given, at: Date.now() });
  const { path = given, at = Date.now() } = (readStored(KEY) ?? {}) as { path?: unknown; at?: number };
  return typeof path === 'string' && OWN_PATH.test(path) && Date.now() - at < KEPT_FOR ? path : undefined;
}

export function forgetInvitation(): void {
  writeStored(KEY, null);
}
