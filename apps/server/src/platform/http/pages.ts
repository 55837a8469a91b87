import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import mime from 'mime';
import type { Database } from '../database/database.ts';
import { Failure } from '../failure.ts';
import { PATHS } from '../paths.ts';
import { shareAssets, sharedAssets } from './shared-assets.ts';

/** Files here are named after their content. */
const ASSETS = join(PATHS.web, 'assets');
const FOR_EVER = 'public, max-age=31536000, immutable';

function nothingHere(): Failure {
  return new Failure('not_found', 'error.noSuchAddress');
}

/** A page with a file of its own has its own title and description; the rest share the shell. */
function fileFor(path: string): string | undefined {
  const own = /^(\/[\w-]+)+$/.test(path) ? [`${path}.html`, `${path}/index.html`] : [];
  return [...own, '/index.html'].find((file) => existsSync(join(PATHS.web, file)));
}

export async function servePages(app: FastifyInstance, database: Database, now: number): Promise<void> {
  await shareAssets(database, ASSETS, now);
  const findShared = sharedAssets(database);

  app.addHook('onRequest', ({ url, headers }, _reply, done) => {
    // Only release 1.0's service worker fetches this, and it would keep our page as its own, without our files.
    done(url === '/index.html' && headers['sec-fetch-dest'] === 'empty' ? nothingHere() : undefined);
  });

  await app.register(fastifyStatic, {
    root: PATHS.web,
    preCompressed: true,
    cacheControl: false,
    index: false,
    wildcard: false,
    globIgnore: ['**/*.br', '**/*.gz'],
    suppressWarning: true,
    setHeaders(reply, file) {
      reply.header('cache-control', file.startsWith(ASSETS + sep) ? FOR_EVER : 'no-cache');
    },
  });

  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method)) throw nothingHere();
    const [path = ''] = request.url.split('?');
    const name = /^\/assets\/([\w.-]+)$/.exec(path)?.[1];
    const shared = name && (await findShared(name));
    if (shared)
      return reply.headers({ 'cache-control': FOR_EVER, 'content-type': mime.getType(name) ?? '' }).send(shared);

    const isPage = !/^\/(api|assets|metrics)(\/|$)|\.\w+$/.test(path);
    const file = isPage && fileFor(path.replace(/\/$/, ''));
    if (file) return reply.sendFile(file);
    // A person who mistypes a link, say with a file's ending, gets the page that says so, and not JSON.
    if (path.startsWith('/api/') || !request.headers.accept?.includes('text/html')) throw nothingHere();
    return reply.code(404).sendFile('/index.html');
  });
}
