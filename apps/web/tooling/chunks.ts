import { fileURLToPath } from 'node:url';
import { type Rolldown, normalizePath } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const FIRST_PAGES = [`${SOURCE}pages/HomePage.svelte`, `${SOURCE}pages/GamePage.svelte`];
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

/**
 * Puts the parts of the first table in one file. Left alone, each part that another page shares is a file of its own,
 * and dozens of small files cost a first visit more in headers and lost compression than they save any other.
 */
export function chunks(): Rolldown.CodeSplittingOptions {
  let parts: Set<string> | undefined;
  return {
    groups: [
      { name: 'shell', tags: ['$initial'], priority: 1 },
      { name: (id, context) => ((parts ??= tableParts(context)).has(id) ? 'table' : null) },
    ],
  };
}
