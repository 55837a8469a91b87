import { createHash } from 'node:crypto';
import { type Phrase, SOURCE_TAG, phrase } from '@spinneret/words';
import type { FastifyInstance } from 'fastify';
import { Failure, failureOf } from '../../platform/failure.ts';
import { addressOf } from '../../platform/http/credentials.ts';
import type { PageTags, PageTagSource } from '../../platform/http/heads.ts';
import { type SpokenLanguage, languageFor } from '../../platform/languages.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Poster } from './drawing/poster.ts';
import { Pictures } from './pictures.ts';
import type { PagePreviews, Preview } from './preview.ts';

const SITE: Preview = {
  title: phrase('preview.site.headline'),
  description: phrase('preview.site.description'),
  facts: [phrase('preview.fact.free')],
};

/** The digest only makes a chat fetch a changed picture anew. What is drawn comes from the page's path and language. */
const PICTURE_PATH = /^\/previews\/[0-9a-f]{16}((?:\/[\w-]+)*)\.png$/;
/** Short, since a player may go private or leave. */
const PICTURE_CACHING = 'public, max-age=300';

interface Page {
  pattern: RegExp;
  describe: PagePreviews[string];
}

/** No typeface here has them, and a name is still itself without them. */
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u200d|\ufe0f/gu;

/** A title with no emoji in its names; or nothing, if that leaves nothing of one. */
function withoutEmoji({ key, values }: Phrase): Phrase | undefined {
  const plain = { ...values };
  for (const [name, value] of Object.entries(plain)) {
    if (typeof value !== 'string') continue;
    plain[name] = value.replace(EMOJI, ' ').replace(/ +/g, ' ').trim();
    if (!/[\p{L}\p{N}]/u.test(plain[name])) return undefined;
  }
  return { key, values: plain };
}

function posterOf(preview: Preview, { tag, t, say }: SpokenLanguage): Poster {
  const { title, nameless = SITE.title, label, facts, variant } = preview;
  return {
    language: tag,
    brand: t('ui.name'),
    label: label && say(label),
    headlines: [withoutEmoji(title) ?? nameless, nameless].map(say),
    facts: facts.map(say),
    variant,
    instead: tag === SOURCE_TAG ? undefined : posterOf(preview, languageFor(SOURCE_TAG)),
  };
}

function digestOf(poster: Poster): string {
  return createHash('sha256').update(JSON.stringify(poster)).digest('hex');
}

function pictureOf(preview: Preview, path: string, language: SpokenLanguage): string {
  const query = language.tag === SOURCE_TAG ? '' : `?lang=${language.tag}`;
  return `/previews/${digestOf(posterOf(preview, language)).slice(0, 16)}${path}.png${query}`;
}

/** Gives each page the title, description and picture that its feature describes. */
export class Previews implements PageTagSource {
  readonly fixedPaths: string[];
  private readonly pages: Page[];
  private readonly pictures: Pictures;

  constructor(
    private readonly parts: Pick<Platform, 'limits' | 'log' | 'settings'>,
    described: PagePreviews[],
  ) {
    const entries = described.flatMap((pages) => Object.entries(pages));
    this.fixedPaths = entries.map(([path]) => path).filter((path) => !path.includes(':'));
    this.pages = entries.map(([path, describe]) => ({
      pattern: new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[\\w-]{1,256})')}$`),
      describe,
    }));
    this.pictures = new Pictures(parts.limits);
  }

  sitePicture(language: SpokenLanguage): string {
    return pictureOf(SITE, '', language);
  }

  describes(path: string): boolean {
    return this.pages.some(({ pattern }) => pattern.test(path));
  }

  async headOf(
    path: string,
    language: SpokenLanguage,
    address: string,
    givenUp: AbortSignal,
  ): Promise<PageTags | undefined> {
    const { limits, log } = this.parts;
    try {
      const leave = await limits.admit(address);
      const preview = await (givenUp.aborted ? Promise.resolve(undefined) : this.find(path, address)).finally(leave);
      if (!preview) return undefined;
      return { title: preview.title, description: preview.description, picture: pictureOf(preview, path, language) };
    } catch (error) {
      // This logs what was not foreseen. The page opens all the same.
      failureOf(error, log);
      return undefined;
    }
  }

  servePictures(app: FastifyInstance): void {
    const { limits, settings } = this.parts;
    app.get('/previews/*', { schema: { hide: true } }, async ({ url, query, headers, socket }, reply) => {
      const path = PICTURE_PATH.exec(url.replace(/\?.*/, ''))?.[1];
      if (path === undefined) throw new Failure('not_found', 'error.noSuchAddress');
      const address = addressOf(headers, socket.remoteAddress, settings);
      const leave = await limits.admit(address);
      // Its language is in its address, and in no header, so any cache may keep it.
      const language = languageFor((query as Record<string, unknown>).lang);
      const poster = posterOf((await this.find(path, address).finally(leave)) ?? SITE, language);
      const picture = await this.pictures.of(digestOf(poster), poster, address);
      limits.sent(address, picture.length);
      // Other sites' pages show it, which helmet would forbid.
      reply.header('cross-origin-resource-policy', 'cross-origin');
      return reply.type('image/png').header('cache-control', PICTURE_CACHING).send(picture);
    });
  }

  close(): Promise<void> {
    return this.pictures.close();
  }

  private async find(path: string, address: string): Promise<Preview | undefined> {
    const page = this.pages.find(({ pattern }) => pattern.test(path));
    try {
      return await page?.describe(page.pattern.exec(path)?.groups ?? {}, address);
    } catch (error) {
      if (error instanceof Failure && ['not_found', 'forbidden'].includes(error.code)) return undefined;
      throw error;
    }
  }
}
