import type { Phrase } from '@spinneret/words';
import { needArea } from '#messages';
import { say } from './speaker.ts';

// Their keys arrive as data, so the build cannot tell which modules need them.
for (const area of ['refusal', 'connection', 'error', 'request'] as const) void needArea(area);

/** The sentence for any refusal or error. For a key or values that this page does not know, the server's English. */
export function messageOf(fault: unknown): string {
  if (typeof fault !== 'object' || fault === null) return String(fault);
  try {
    return say(fault as Phrase);
  } catch (error) {
    if ('message' in fault) return String(fault.message);
    throw error;
  }
}
