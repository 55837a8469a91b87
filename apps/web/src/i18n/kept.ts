// A language that is kept for offline use is one file, in a cache of its own. The page and the service worker share this.
import type { Part } from './parts.ts';

const VERSION: string = import.meta.env.WORDS_VERSION;

export function addressOf(language: string, part: Part | 'whole' = 'whole'): string {
  return `/assets/words-${language}-${part}-${VERSION}.json`;
}

function cacheOf(language: string): string {
  return `words/${language}/${VERSION}`;
}

export function keptWords(language: string): Promise<Response | undefined> {
  return caches.match(addressOf(language), { cacheName: cacheOf(language) });
}

/** An empty cache tells a service worker that is about to install which language to fetch. */
export async function markWanted(language: string): Promise<void> {
  await caches.open(cacheOf(language));
}

export async function keepWords(language: string): Promise<void> {
  if (await keptWords(language)) return;
  const response = await fetch(addressOf(language));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  await (await caches.open(cacheOf(language))).put(addressOf(language), response);
}

/** Those that this browser has used, in any release. */
export async function wantedLanguages(): Promise<string[]> {
  return [...new Set((await caches.keys()).flatMap((name) => /^words\/([^/]+)/.exec(name)?.[1] ?? []))];
}

export async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith('words/') && !name.endsWith(VERSION));
  await Promise.all(others.map((name) => caches.delete(name)));
}
