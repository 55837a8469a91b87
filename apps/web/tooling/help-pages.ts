import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Component } from 'svelte';
import { type Plugin, createServer, normalizePath } from 'vite';
// By its path, so that Vite compiles it with the config.
import { ENGLISH } from '../../../packages/words/src/languages.ts';

const TOPICS = Object.keys(ENGLISH).flatMap((key) => /^help\.title\.(.+)/.exec(key)?.[1] ?? []);

/** What plays, keeps or fetches needs a browser, and has nothing to say. Nor have drawn cards. */
const BROWSER_ONLY = /^\/src\/(game|platform|table)\/|\/RunDiagram\.svelte$/;
const STAND_IN = `export default () => {}; export const route = { path: '/help' }, outages = new Map();`;

function escapeHtml(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Runs the help's own components, and gives the head and body of each page by its path. */
async function renderHelp(root: string): Promise<Map<string, { head: string; body: string }>> {
  const standIns: Plugin = {
    name: 'stand-ins',
    enforce: 'pre',
    async resolveId(source, importer) {
      const resolved = source.startsWith('.') ? await this.resolve(source, importer) : null;
      return BROWSER_ONLY.test(resolved?.id.replace(normalizePath(root), '') ?? '') ? '\0stand-in' : null;
    },
    load: (id) => (id === '\0stand-in' ? STAND_IN : null),
  };
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [standIns, svelte({ configFile: false })],
    server: { middlewareMode: true, ws: false, watch: null },
    environments: { client: { optimizeDeps: { noDiscovery: true } } },
  });
  try {
    const { render } = (await vite.ssrLoadModule('svelte/server')) as typeof import('svelte/server');
    const load = async (name: string): Promise<Component<{ topic?: string }>> =>
      (await vite.ssrLoadModule(`/src/features/help/${name}.svelte`)).default;
    const pages = new Map([['help', await render(await load('HelpPage'), { props: {} })]]);
    for (const topic of TOPICS) pages.set(`help/${topic}`, await render(await load('TopicPage'), { props: { topic } }));
    return pages;
  } finally {
    await vite.close();
  }
}

/** Fills in each `{{key}}` of index.html, and copies it for each help address, with the text that the page will show. */
export function helpPages(): Plugin {
  let root: string;
  return {
    name: 'help-pages',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: (html) => html.replace(/\{\{([\w.]+)\}\}/g, (_, key: string) => escapeHtml(ENGLISH[key]!)),
    async generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      for (const [path, { head, body }] of await renderHelp(root)) {
        const description = ENGLISH[path.replace('help', 'help.description').replace('/', '.')]!;
        // Nothing is hydrated, so Svelte's markers are dead weight. App.svelte removes the whole when its page is ready.
        const text = body.replace(/<!--.*?-->/g, '');
        const source = String(index.source)
          .replace('<html', '<html data-felt="green"')
          .replace(/<title>.*<\/title>/, (title) => /<title>.*<\/title>/.exec(head)?.[0] ?? title)
          .replace(/(?<=name="description"\s+content=")[^"]*/, () => escapeHtml(description))
          .replace('<body>', (tag) => `${tag}<div id="served">${text}</div>`);
        this.emitFile({ type: 'asset', fileName: `${path}/index.html`, source });
      }
    },
  };
}
