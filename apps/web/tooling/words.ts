import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type Plugin, normalizePath } from 'vite';
// By its path, so that Vite compiles it with the config: plain Node cannot import a package of TypeScript.
import * as catalogues from '../../../packages/words/src/languages.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const VERSION = createHash('sha256').update(JSON.stringify(catalogues.LANGUAGES)).digest('hex').slice(0, 8);

/** The start of a key, in any kind of quotes. */
const KEY = new RegExp(`(?<=['"\`])(${catalogues.AREAS.join('|')})(?=\\.[\\w$])`, 'g');
const LATE_IMPORT = /\bimport\((['"`])\.[^'"`]+\1\)/g;

/** Each area of each language, compiled, by the name of its file. */
function filesOf({ AREAS, LANGUAGES, compileArea }: typeof catalogues): Map<string, string> {
  const files = new Map<string, string>();
  for (const [language, catalogue] of Object.entries(LANGUAGES)) {
    for (const area of AREAS) {
      files.set(`assets/words-${language}-${area}-${VERSION}.json`, JSON.stringify(compileArea(catalogue, area)));
    }
  }
  return files;
}

/** Makes a module fetch the areas whose keys it names, and makes each `import()` wait until they have arrived. */
export function words(): Plugin {
  return {
    name: 'words',
    enforce: 'post',
    config: () => ({ define: { 'import.meta.env.WORDS_VERSION': JSON.stringify(VERSION) } }),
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
      for (const [fileName, source] of filesOf(catalogues)) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (!request.url?.startsWith('/assets/words-')) return next();
        // Loaded afresh, so that a reload shows a changed message.
        server
          .ssrLoadModule('@spinneret/words/languages')
          .then((fresh) => response.end(filesOf(fresh as typeof catalogues).get(request.url!.slice(1))))
          .catch(next);
      });
    },
  };
}
