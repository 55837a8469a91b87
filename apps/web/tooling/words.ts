import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type Plugin, normalizePath } from 'vite';
import type * as files from '../../../packages/words/src/files/read.ts';
import * as catalogues from '../../../packages/words/src/languages.ts';
import { partOf } from '../src/i18n/parts.ts';
import { LANGUAGES, LANGUAGES_FOLDER } from './languages.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const VERSION = createHash('sha256')
  .update(JSON.stringify([LANGUAGES, catalogues.AREAS.map(partOf)]))
  .digest('hex')
  .slice(0, 8);

/** What the scripts of `i18n/` are told by the build. */
export const WORDS_DEFINED = {
  'import.meta.env.WORDS_VERSION': JSON.stringify(VERSION),
  'import.meta.env.LANGUAGE_NAMES': JSON.stringify(Object.fromEntries(LANGUAGES.map(({ tag, name }) => [tag, name]))),
};

/** The start of a key, in any kind of quotes. */
const KEY = new RegExp(`(?<=['"\`])(${catalogues.AREAS.join('|')})(?=\\.[\\w$])`, 'g');
const LATE_IMPORT = /\bimport\((['"`])\.[^'"`]+\1\)/g;

export const wordsFile = (tag: string, part: string): string => `assets/words-${tag}-${part}-${VERSION}.json`;

/** Each part of a language, and both as one, by the name of its file. */
function filesOf(language: catalogues.Language, { compileAreas } = catalogues): Map<string, string> {
  const parts = { first: {}, rest: {}, whole: {} };
  for (const [area, messages] of compileAreas(language)) {
    for (const part of [partOf(area), 'whole'] as const) Object.assign(parts[part], messages);
  }
  return new Map(
    Object.entries(parts).map(([part, messages]) => [wordsFile(language.tag, part), JSON.stringify(messages)]),
  );
}

/** Makes a module fetch the areas whose keys it names, and makes each `import()` wait until they have arrived. */
export function words(): Plugin {
  return {
    name: 'words',
    enforce: 'post',
    config: () => ({ define: WORDS_DEFINED }),
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !/\.(ts|svelte)$/.test(id)) return;
      const needs = [...new Set(code.match(KEY))].map((area) => `__needArea('${area}');`).join('');
      const waiting = code.replace(LATE_IMPORT, '__withWords($&)');
      if (!needs && waiting === code) return;
      const tools = `import { needArea as __needArea, withWords as __withWords } from '#messages';`;
      return { code: `${waiting}\n${tools}${needs}`, map: null };
    },
    buildStart() {
      if (this.environment.mode !== 'build') return;
      for (const language of LANGUAGES) {
        for (const [fileName, source] of filesOf(language)) this.emitFile({ type: 'asset', fileName, source });
      }
    },
    configureServer(server) {
      /** Loaded afresh, so that a reload shows a changed message. */
      async function fileAt(url: string): Promise<string | undefined> {
        const { readLanguages } = (await server.ssrLoadModule('@spinneret/words/files')) as typeof files;
        const fresh = (await server.ssrLoadModule('@spinneret/words/languages')) as typeof catalogues;
        const asked = /^\/assets\/words-(.+)-\w+-\w+\.json$/.exec(url)?.[1];
        const language = readLanguages(LANGUAGES_FOLDER).find(({ tag }) => tag === asked);
        return language && filesOf(language, fresh).get(url.slice(1));
      }
      server.middlewares.use((request, response, next) => {
        if (!request.url?.startsWith('/assets/words-')) return next();
        fileAt(request.url).then((file) => response.end(file), next);
      });
    },
  };
}
