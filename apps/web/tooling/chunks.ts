import { fileURLToPath } from 'node:url';
import { type Rolldown, normalizePath } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const FIRST_PAGES = [`${SOURCE}pages/HomePage.svelte`, `${SOURCE}pages/GamePage.svelte`];
const SMALL_PARTS = ['ui/', 'platform/', 'game/rivals/'].map((folder) => SOURCE + folder);
/** Other pages that show cards have no use for these. */
const isOnlyForPlay = (id: string): boolean => FIRST_PAGES.includes(id) || id.startsWith(`${SOURCE}game/coach/`);

/** Some modules, and all that they import. */
function reachedFrom(ids: string[], context: Rolldown.ChunkingContext): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) context.getModuleInfo(id)?.importedIds.forEach((imported) => reached.add(imported));
  return reached;
}

/** A package's modules come along only as far as these use them. */
function tableParts(context: Rolldown.ChunkingContext): Set<string> {
  const own = [...reachedFrom(FIRST_PAGES, context)].filter((id) => id.startsWith(SOURCE) || id.includes('/@lucide/'));
  return new Set(own.filter((id) => !isOnlyForPlay(id)));
}

/** These bring a large library along. */
const LARGE_PARTS = /\/(QrCode|TextDrop|text-file)\./;

function isSmallPart(id: string): boolean {
  return /\/@lucide\//.test(id) || (SMALL_PARTS.some((folder) => id.startsWith(folder)) && !LARGE_PARTS.test(id));
}

/**
 * Puts the parts of the first table in one file, and the small parts that other pages share in another. Left alone,
 * each shared part is a file of its own, and over plain HTTP a browser fetches only six in each round trip.
 */
export function chunks(): Rolldown.CodeSplittingOptions {
  let parts: Set<string> | undefined;
  return {
    groups: [
      { name: 'shell', tags: ['$initial'], priority: 2 },
      { name: (id, context) => ((parts ??= tableParts(context)).has(id) ? 'table' : null), priority: 1 },
      { name: 'parts', test: isSmallPart, minShareCount: 2 },
    ],
  };
}
