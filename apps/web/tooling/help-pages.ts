import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Component } from 'svelte';
import { type Plugin, createServer, createServerModuleRunner, normalizePath } from 'vite';
import { ENGLISH, type Language, finderOf } from '../../../packages/words/src/languages.ts';
import { localeOf } from '../../../packages/words/src/matching.ts';

export interface HelpPage {
  language: Language;
  path: string;
  head: string;
  body: string;
}

const TOPICS = Object.keys(ENGLISH).flatMap((key) => /^help\.title\.(.+)/.exec(key)?.[1] ?? []);
const OTHER_PAGES = { analyse: 'analyse/Introduction', privacy: 'help/PrivacyPage' };

/** What plays, keeps or fetches needs a browser, and has nothing to say. Nor have drawn cards. */
const BROWSER_ONLY = /^\/src\/(game|platform|table)\/|\/RunDiagram\.svelte$/;
const STAND_IN = `export default () => {}; export const route = { path: '/help' }, outages = new Map();`;

/** Stands in for the page's messages, and is told its language before anything else is loaded. */
const MESSAGES = `export let language, locale, findMessage;
  export const needArea = () => {}, speak = (...given) => ([language, locale, findMessage] = given);`;

/** Runs the components of the help and of the other pages of text, in each language. */
export async function renderHelp(root: string, languages: Language[]): Promise<HelpPage[]> {
  const standIns: Plugin = {
    name: 'stand-ins',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source === '#messages' || source === '\0messages') return '\0messages';
      const resolved = source.startsWith('.') ? await this.resolve(source, importer) : null;
      return BROWSER_ONLY.test(resolved?.id.replace(normalizePath(root), '') ?? '') ? '\0stand-in' : null;
    },
    load: (id) => ({ '\0stand-in': STAND_IN, '\0messages': MESSAGES })[id],
  };
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [standIns, svelte({ configFile: false })],
    server: { middlewareMode: true, ws: false, watch: null },
    environments: { client: { optimizeDeps: { noDiscovery: true } } },
  });
  const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false, sourcemapInterceptor: false });
  const load = async (name: string): Promise<Component<{ topic?: string }>> =>
    (await runner.import(`/src/features/${name}.svelte`)).default;
  try {
    const pages: HelpPage[] = [];
    for (const language of languages) {
      // The modules are run again, since they take their language as they load.
      runner.clearCache();
      (await runner.import('\0messages')).speak(language.tag, localeOf(language.tag, []), finderOf(language));
      const { render } = await runner.import<typeof import('svelte/server')>('svelte/server');
      for (const topic of [undefined, ...TOPICS]) {
        const { head, body } = await render(await load(topic ? 'help/TopicPage' : 'help/HelpPage'), {
          props: { topic },
        });
        pages.push({ language, path: topic ? `help/${topic}` : 'help', head, body });
      }
      for (const [path, name] of Object.entries(OTHER_PAGES)) {
        const { head, body } = await render(await load(name));
        pages.push({ language, path, head, body });
      }
    }
    return pages;
  } finally {
    await runner.close();
    await vite.close();
  }
}
