// Runs in the service worker, whose own list of files has no words: a release is ready only with those of its reader.
import { SOURCE_TAG, matchLanguage } from '@spinneret/words';
import { dropOtherReleases, keepWords, wantedLanguages } from './kept.ts';

const TAGS = Object.keys(import.meta.env.LANGUAGE_NAMES);

async function keepWanted(): Promise<void> {
  const wanted = (await wantedLanguages()).filter((tag) => TAGS.includes(tag));
  // The release before may have known nothing of languages.
  if (wanted.length === 0) wanted.push(matchLanguage(navigator.languages, TAGS) ?? SOURCE_TAG);
  await Promise.all(wanted.map(keepWords));
}

function on(type: string, work: (data: unknown) => Promise<void> | undefined): void {
  addEventListener(type, (event) => {
    const extendable = event as MessageEvent<unknown> & { waitUntil(work: unknown): void };
    extendable.waitUntil(work(extendable.data));
  });
}

on('install', keepWanted);
on('activate', dropOtherReleases);
// The language was changed while this release waited for its turn.
on('message', (data) => (data === 'keep-words' ? keepWanted() : undefined));
