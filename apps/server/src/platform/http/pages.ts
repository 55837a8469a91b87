import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import mime from 'mime';
import { Failure } from '../failure.ts';
import type { SpokenLanguage } from '../languages.ts';
import { PATHS } from '../paths.ts';
import type { Platform } from '../platform.ts';
import { SECOND } from '../time.ts';
import { originOf, serveCrawlers } from './crawlers.ts';
import { addressOf } from './credentials.ts';
import { type PageTags, type PageTagSource, withHead } from './heads.ts';
import { CHOSEN_BY, languagesOf } from './readers.ts';
import { shareAssets, sharedAssets } from './shared-assets.ts';

/** Files here are named after their content. */
const ASSETS = join(PATHS.web, 'assets');
const FOR_EVER = 'public, max-age=31536000, immutable';
/** How long a page waits for its preview. A person wants the page; a crawler has come for the preview. */
const PATIENCE = { person: 150, crawler: 2 * SECOND };

function nothingHere(): Failure {
  return new Failure('not_found', 'error.noSuchAddress');
}

/** A page with a file of its own has its own title and description; the rest share the shell. */
function fileFor(path: string): string | undefined {
  const own = /^(\/[\w-]+)+$/.test(path) ? [`${path}.html`, `${path}/index.html`] : [];
  return [...own, '/index.html'].find((file) => existsSync(join(PATHS.web, file)));
}

/** The build writes each page in each language: `index.de.html` lies beside `index.html`. */
function translationOf(file: string, { tag }: SpokenLanguage): string {
  const translation = file.replace(/html$/, `${tag}.html`);
  return existsSync(join(PATHS.web, translation)) ? translation : file;
}

/** The build leaves a place for the host's address in the pages that give it. */
function withContact(html: string, contact: string | undefined, language: SpokenLanguage): string {
  if (!contact) return html;
  const line = escapeHtml(`${language.t('help.contact')} ${contact}`);
  return html.replace(/<div data-contact=""[^>]*>/, (tag) => `${tag}<p>${line}</p>`);
}

export async function servePages(
  app: FastifyInstance,
  { clock, database, settings }: Pick<Platform, 'clock' | 'database' | 'settings'>,
  heads: PageTagSource,
): Promise<void> {
  await shareAssets(database, ASSETS, clock());
  const findShared = sharedAssets(database);
  serveCrawlers(app, settings, heads.fixedPaths);

  function headInTime(
    { headers, socket }: FastifyRequest,
    path: string,
    language: SpokenLanguage,
  ): Promise<PageTags | undefined> {
    // Browsers send this header when they open a page, over plain HTTP too.
    const givenUp = AbortSignal.timeout(PATIENCE[headers['upgrade-insecure-requests'] ? 'person' : 'crawler']);
    return new Promise((resolve) => {
      givenUp.addEventListener('abort', () => resolve(undefined));
      void heads.headOf(path, language, addressOf(headers, socket.remoteAddress, settings), givenUp).then(resolve);
    });
  }

  async function sendPage(request: FastifyRequest, reply: FastifyReply, path: string, file: string): Promise<string> {
    const described = heads.describes(path);
    const languages = languagesOf(request);
    const [html, head] = await Promise.all([
      readFile(join(PATHS.web, translationOf(file, languages.page)), 'utf8'),
      described ? headInTime(request, path, languages.preview) : undefined,
    ]);
    // Such a link is for those who were given it.
    if (described && !heads.fixedPaths.includes(path)) reply.header('x-robots-tag', 'noindex');
    reply.type('text/html; charset=utf-8');
    reply.headers({ 'cache-control': 'no-cache', 'content-language': languages.page.tag, vary: CHOSEN_BY });
    const shown = head ?? { picture: heads.sitePicture(languages.preview) };
    const filled = withContact(html, settings.CONTACT, languages.page);
    return withHead(filled, shown, { origin: originOf(request, settings), url: request.url }, languages);
  }

  await app.register(fastifyStatic, {
    root: PATHS.web,
    preCompressed: true,
    cacheControl: false,
    index: false,
    wildcard: false,
    globIgnore: ['**/*.br', '**/*.gz', '**/index.*.html'],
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
    const page = path.replace(/\/$/, '');
    const file = isPage && fileFor(page);
    if (file) return sendPage(request, reply.code(200), page, file);
    // A person who mistypes a link, say with a file's ending, gets the page that says so, and not JSON.
    if (path.startsWith('/api/') || !request.headers.accept?.includes('text/html')) throw nothingHere();
    const shell = fileFor('');
    if (!shell) throw nothingHere();
    return sendPage(request, reply.code(404), '', shell);
  });
}
