import { join } from 'node:path';
import { type Plugin, build } from 'vite';

/** Changes the entry, and so the names of most files, as a real release would. */
const mark: Plugin = {
  name: 'mark',
  transform: (code, id) =>
    id.endsWith('/web/src/main.ts') ? `${code}\ndocument.documentElement.dataset.release = 'newer';` : undefined,
};

/** Builds the pages again, with a mark that a test can read, into a folder of the test's own. */
export async function buildNextPages(repository: string, outDir: string) {
  const { NODE_ENV } = process.env;
  // Vitest sets this to `test`, which would give a development build.
  process.env.NODE_ENV = 'production';
  try {
    await build({ root: join(repository, 'apps/web'), logLevel: 'warn', plugins: [mark], build: { outDir } });
  } finally {
    process.env.NODE_ENV = NODE_ENV;
  }
}
