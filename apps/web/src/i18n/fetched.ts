// The messages of a page. tooling/words.ts calls `needArea` and `withWords` from the modules that need them.
import type { Area, CompiledMessage } from '@spinneret/words';
import { language } from './choice.ts';
import { addressOf, keptWords } from './kept.ts';
import { type Part, partOf } from './parts.ts';

export { language, locale } from './choice.ts';

const messages = new Map<string, CompiledMessage>();
/** Null for a part that could not be fetched, and is to be tried again. */
const parts = new Map<Part, Promise<void> | null>();

export function findMessage(key: string): CompiledMessage | undefined {
  return messages.get(key);
}

async function learn(response: Response): Promise<void> {
  if (!response.ok) throw new Error(response.statusText);
  const fetched: Record<string, CompiledMessage> = await response.json();
  for (const [key, message] of Object.entries(fetched)) messages.set(key, message);
}

/** Whether the whole language has been read from the device. */
let whole: Promise<boolean> | undefined;

async function readWhole(): Promise<boolean> {
  const kept = await keptWords(language).catch(() => undefined);
  // It may be there by the time that the other part is needed.
  if (!kept) whole = undefined;
  else await learn(kept);
  return Boolean(kept);
}

async function fetchPart(part: Part): Promise<void> {
  if (navigator.serviceWorker?.controller && (await (whole ??= readWhole()))) return;
  await learn(await fetch(addressOf(language, part)));
}

function needPart(part: Part): Promise<void> {
  let arrival = parts.get(part);
  if (!arrival) {
    parts.set(part, (arrival = fetchPart(part)));
    arrival.catch(() => parts.set(part, null));
  }
  return arrival;
}

/** Call it at the top of a module that says an area's phrases without naming any of its keys. */
export function needArea(area: Area): Promise<void> {
  return needPart(partOf(area));
}

/** Lets the words travel beside a page's code, and not after it. */
export function expectAllWords(): void {
  void needPart('rest');
}

/** Modules that have all their words. One that was fetched ahead must open offline, whatever has failed to come since. */
const ready = new WeakSet<object>();

/** Waits for some code, and then for the words of all the code that has been loaded. */
export async function withWords<Code extends object>(loading?: Promise<Code>): Promise<Code | undefined> {
  const code = await loading;
  if (code && ready.has(code)) return code;
  await Promise.all([...parts.keys()].map(needPart));
  if (code) ready.add(code);
  return code;
}
