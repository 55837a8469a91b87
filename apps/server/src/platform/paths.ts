import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from the source tree in tests and from dist/ otherwise; both lie under the package's root. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'prisma', 'migrations'))) return folder;
  if (dirname(folder) === folder) throw new Error('This copy of Spinneret is missing its prisma/migrations folder.');
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

export const PATHS = {
  manifest: join(root, 'package.json'),
  migrations: join(root, 'prisma', 'migrations'),
  web: join(root, 'dist', 'web'),
  languages: join(root, 'dist', 'languages'),
  pictures: join(root, 'dist', 'pictures'),
  databaseWorker: join(root, 'dist', 'database-worker.js'),
  pictureWorker: join(root, 'dist', 'picture-worker.js'),
  solverWorker: join(root, 'dist', 'solver-worker.js'),
};
