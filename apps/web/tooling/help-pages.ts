import type { Plugin } from 'vite';
// By its path, so that Vite compiles it with the config.
import { t } from '../../../packages/words/src/english.ts';
import { ENGLISH } from '../../../packages/words/src/languages.ts';

/** Copies the page for each help address, with its own title and description, for readers that run no script. */
export function helpPages(): Plugin {
  const pages = Object.entries(ENGLISH)
    .filter(([key]) => /^help\.title(\.|$)/.test(key))
    .map(([key, title]) => ({
      path: key.replace('.title', '').replace('.', '/'),
      title: t('ui.pageTitle', { title }),
      description: ENGLISH[key.replace('.title', '.description')],
    }));
  return {
    name: 'help-pages',
    enforce: 'post',
    generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      for (const { path, title, description } of pages) {
        const source = String(index.source)
          .replace(/<title>.*<\/title>/, `<title>${title}</title>`)
          .replace(/(name="description"\s+content=")[^"]*/, `$1${description}`);
        this.emitFile({ type: 'asset', fileName: `${path}/index.html`, source });
      }
    },
  };
}
