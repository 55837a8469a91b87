import { existsSync, readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PATHS } from '../paths.ts';
import type { Settings } from '../settings.ts';

/** Where the asker reaches this service. */
export function originOf({ protocol, headers }: FastifyRequest, { PUBLIC_URL }: Settings): string {
  const scheme = protocol === 'https' ? protocol : 'http';
  return PUBLIC_URL ?? URL.parse(`${scheme}://${headers.host ?? ''}`)?.origin ?? '';
}

/** The paths of the pages that the build wrote. */
function builtPaths(): string[] {
  const files = existsSync(PATHS.web) ? readdirSync(PATHS.web, { recursive: true, encoding: 'utf8' }) : [];
  const pages = files.map((file) => `/${file.replaceAll(sep, '/')}`).filter((file) => file.endsWith('/index.html'));
  return pages.map((file) => dirname(file));
}

export function serveCrawlers(app: FastifyInstance, settings: Settings, fixedPaths: readonly string[]): void {
  const paths = [...builtPaths(), ...fixedPaths].sort();
  const undocumented = { schema: { hide: true } };

  // A crawler that runs scripts would otherwise become a player, and be dealt a game.
  app.get('/robots.txt', undocumented, (request, reply) => {
    const sitemap = `Sitemap: ${originOf(request, settings)}/sitemap.xml`;
    const lines = ['User-agent: *', 'Disallow: /api/', 'Disallow: /socket.io/', '', sitemap, ''];
    return reply.header('cache-control', 'no-cache').send(lines.join('\n'));
  });

  app.get('/sitemap.xml', undocumented, (request, reply) => {
    const origin = originOf(request, settings);
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...paths.map((path) => `<url><loc>${escapeHtml(origin + path)}</loc></url>`),
      '</urlset>',
    ];
    return reply.header('cache-control', 'no-cache').type('application/xml; charset=utf-8').send(lines.join('\n'));
  });
}
