import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Failure } from '../failure.ts';
import { PATHS } from '../paths.ts';

/** A page with a file of its own has its own title and description; the rest share the shell. */
function fileFor(path: string): string | undefined {
  const own = /^(\/[\w-]+)+$/.test(path) ? [`${path}.html`, `${path}/index.html`] : [];
  return [...own, '/index.html'].find((file) => existsSync(join(PATHS.web, file)));
}

export async function servePages(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: PATHS.web,
    preCompressed: true,
    cacheControl: false,
    index: false,
    wildcard: false,
    globIgnore: ['**/*.br', '**/*.gz'],
    suppressWarning: true,
    setHeaders(reply, file) {
      const hashed = file.startsWith(join(PATHS.web, 'assets') + sep);
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|metrics)(\/|$)|\.\w+$/.test(path);
    const file = isPage && fileFor(path.replace(/\/$/, ''));
    if (!file) throw new Failure('not_found', 'error.noSuchAddress');
    return reply.sendFile(file);
  });
}
