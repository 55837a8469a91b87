import compile from '@eloqnt/icu-minify/compile';
import * as areas from './en/index.ts';
import type { CompiledMessage } from './speaker.ts';

/** Every message of a language, by its key, in ICU's notation. */
export type Catalogue = Readonly<Record<string, string>>;

export const AREAS = Object.keys(areas);

export const ENGLISH: Catalogue = Object.fromEntries(
  Object.values<Catalogue>(areas).flatMap((messages) => Object.entries(messages)),
);

/** By language tag. A translation is one file, with all the keys of the English. */
export const LANGUAGES: Readonly<Record<string, Catalogue>> = { en: ENGLISH };

/** One area's messages, in the form that needs no parser. */
export function compileArea(catalogue: Catalogue, area: string): Record<string, CompiledMessage> {
  const own = Object.entries(catalogue).filter(([key]) => key.startsWith(`${area}.`));
  return Object.fromEntries(own.map(([key, text]) => [key, compile(text)]));
}
