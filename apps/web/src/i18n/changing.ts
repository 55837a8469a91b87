import { language, reloadIn, reloadOnceIn } from './choice.ts';
import { addressOf, keepWords, keptWords, wantedLanguages } from './kept.ts';

/** Over plain HTTP nothing can be kept, and it is enough that the server is there. */
async function requireReachable(tag: string): Promise<void> {
  const response = await fetch(addressOf(tag, 'first'), { cache: 'no-cache' });
  if (!response.ok) throw new Error(response.statusText);
}

/** It fails, and changes nothing, if the words cannot be had. */
export async function changeLanguage(tag: string): Promise<void> {
  await keepWords(tag).catch(() => requireReachable(tag));
  reloadIn(tag);
}

/** With no connection, a language that the device has is better than a blank page. */
export async function makeDoWithKept(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  for (const tag of await wantedLanguages()) {
    if (tag !== language && (await keptWords(tag))) return reloadOnceIn(tag);
  }
}
