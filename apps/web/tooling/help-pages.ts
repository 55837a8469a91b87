import type { Plugin } from 'vite';
import { GAME_TOPICS, HELP, OTHER_TOPICS } from '../src/features/help/topics.ts';

/** Copies the page for each help address, with its own title and description, for readers that run no script. */
export function helpPages(): Plugin {
  const topics = Object.entries({ ...GAME_TOPICS, ...OTHER_TOPICS });
  const pages = [['help', HELP] as const, ...topics.map(([name, topic]) => [`help/${name}`, topic] as const)];
  return {
    name: 'help-pages',
    enforce: 'post',
    generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      for (const [path, { title, description }] of pages) {
        const source = String(index.source)
          .replace(/<title>.*<\/title>/, `<title>${title} · Spinneret</title>`)
          .replace(/(name="description"\s+content=")[^"]*/, `$1${description}`);
        this.emitFile({ type: 'asset', fileName: `${path}/index.html`, source });
      }
    },
  };
}
