import type { Plugin, Rolldown } from 'vite';
import { type Language, SOURCE_LANGUAGE, finderOf } from '../../../packages/words/src/languages.ts';
import { createSpeaker } from '../../../packages/words/src/speaker.ts';
import type { Label } from '../../../packages/words/src/keys.ts';
import { type HelpPage, renderHelp } from './help-pages.ts';
import { LANGUAGES, fileIn } from './languages.ts';
import { wordsFile } from './words.ts';

const MANIFEST = 'manifest.webmanifest';

function translate(language: Language, key: string): string {
  return createSpeaker(language.tag, finderOf(language)).say({ key: key as Label });
}

function escapeHtml(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Fills in each `{{key}}` of index.html. */
function fillInMessages(html: string, language: Language): string {
  return html
    .replace('<html lang="en"', `<html lang="${language.tag}"`)
    .replace(/\{\{([\w.]+)\}\}/g, (_, key: string) => escapeHtml(translate(language, key)));
}

function shellOf(html: string, language: Language): string {
  const link = `<link rel="manifest" href="/${fileIn(language.tag, MANIFEST)}" />`;
  const words = `<link rel="preload" as="fetch" crossorigin href="/${wordsFile(language.tag, 'first')}" />`;
  return fillInMessages(html, language).replace('</head>', `  ${link}\n    ${words}\n  </head>`);
}

/** Nearly every page needs the table's file, so it travels beside the shell's. */
function withTable(html: string, bundle: Rolldown.OutputBundle): string {
  const table = Object.values(bundle).find(({ name }) => name === 'table');
  if (!table) throw new Error('The build made no file for the table.');
  return html.replace('</head>', `  <link rel="modulepreload" crossorigin href="/${table.fileName}" />\n  </head>`);
}

function helpOf(html: string, { language, path, head, body }: HelpPage): string {
  const description = translate(language, path.replace(/^\w+/, '$&.description').replace('/', '.'));
  // Nothing is hydrated, so Svelte's markers are dead weight. App.svelte removes the whole when its page is ready.
  const text = body.replace(/<!--.*?-->/g, '');
  return shellOf(html, language)
    .replace('<html', '<html data-felt="green"')
    .replace(/<title>.*<\/title>/, (title) => /<title>.*<\/title>/.exec(head)?.[0] ?? title)
    .replace(/(?<=name="description"\s+content=")[^"]*/, () => escapeHtml(description))
    .replace('<body>', (tag) => `${tag}<div id="served">${text}</div>`);
}

/** Every language's has the same `id`, so they are one app. */
function manifestOf(language: Language): string {
  return JSON.stringify({
    id: '/',
    start_url: '/',
    scope: '/',
    display: 'standalone',
    lang: language.tag,
    name: translate(language, 'preview.app.name'),
    short_name: translate(language, 'preview.app.shortName'),
    description: translate(language, 'preview.app.description'),
    theme_color: '#0e3425',
    background_color: '#0e3425',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
}

/** Writes, in each language, index.html, a copy of it for each help address with that page's text, and the manifest. */
export function servedPages(): Plugin {
  let root: string;
  return {
    name: 'served-pages',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: (html, { server }) => (server ? fillInMessages(html, SOURCE_LANGUAGE) : html),
    async generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      const html = withTable(String(index.source), bundle);
      const write = ({ tag }: Language, name: string, source: string): unknown =>
        this.emitFile({ type: 'asset', fileName: fileIn(tag, name), source });
      for (const language of LANGUAGES) {
        if (language === SOURCE_LANGUAGE) index.source = shellOf(html, language);
        else write(language, 'index.html', shellOf(html, language));
        write(language, MANIFEST, manifestOf(language));
      }
      for (const page of await renderHelp(root, LANGUAGES)) {
        write(page.language, `${page.path}/index.html`, helpOf(html, page));
      }
    },
  };
}
