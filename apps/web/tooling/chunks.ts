import { fileURLToPath } from 'node:url';
import { type Rolldown, normalizePath } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const FIRST_PAGES = [`${SOURCE}pages/HomePage.svelte`, `${SOURCE}pages/GamePage.svelte`];
/** What reads, replays or keeps a game's record, and the tables that do so. */
const STUDY = /\/(game\/(replay|position)|features\/(offline|sharing)|packages\/(engine|solver)|random-js|idb|uuid)\//;
/** These are large, or bring a large library along, and few pages need them. */
const LARGE = /\/(QrCode|TextDrop|text-file|Editor|rated|on-device|offline-puzzles)\./;

/** Some modules, and all that they import, short of those that are `known`. */
function reachedFrom(ids: string[], context: Rolldown.ChunkingContext, known?: Set<string>): Set<string> {
  const reached = new Set(ids);
  for (const id of reached)
    context.getModuleInfo(id)?.importedIds.forEach((each) => known?.has(each) || reached.add(each));
  return reached;
}

/** A package's modules come along only as far as these use them. */
function tableParts(context: Rolldown.ChunkingContext): Set<string> {
  return new Set(
    [...reachedFrom(FIRST_PAGES, context)].filter((id) => id.startsWith(SOURCE) || id.includes('/@lucide/')),
  );
}

/** Names the file for a module that several pages share, by all that it brings along. */
function sharedFileOf(id: string, context: Rolldown.ChunkingContext, table: Set<string>): string | null {
  if (!id.startsWith(SOURCE) && !id.includes('/@lucide/') && !STUDY.test(id)) return null;
  const brought = [...reachedFrom([id], context, table)];
  if (brought.some((each) => LARGE.test(each))) return null;
  return brought.some((each) => STUDY.test(each) && each.startsWith(SOURCE)) || STUDY.test(id) ? 'study' : 'parts';
}

/**
 * Puts the parts of the first table in one file, and what other pages share in two more. Left alone,
 * each shared part is a file of its own, and over plain HTTP a browser fetches only six in each round trip.
 */
export function chunks(): Rolldown.CodeSplittingOptions {
  let parts: Set<string> | undefined;
  const table = (context: Rolldown.ChunkingContext): Set<string> => (parts ??= tableParts(context));
  const shared = (name: string): Rolldown.CodeSplittingGroup => ({
    name: (id, context) => (sharedFileOf(id, context, table(context)) === name ? name : null),
    minShareCount: 2,
  });
  return {
    groups: [
      { name: 'shell', tags: ['$initial'], priority: 3 },
      { name: (id, context) => (table(context).has(id) ? 'table' : null), priority: 2 },
      { ...shared('parts'), priority: 1 },
      shared('study'),
    ],
  };
}
