import { type Label, type Phrase, localeOf } from '@spinneret/words';
import escapeHtml from 'escape-html';
import type { SpokenLanguage } from '../languages.ts';
import type { PageLanguages } from './readers.ts';

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** What a page says of itself to a reader that runs no script. */
export interface PageTags {
  title: Phrase;
  description: Phrase;
  /** The path of a PNG. */
  picture: string;
}

/** What serving pages needs to know about previews. */
export interface PageTagSource {
  /** The described pages that are the same address for everyone, and so belong in a search engine. */
  readonly fixedPaths: readonly string[];
  sitePicture(language: SpokenLanguage): string;
  describes(path: string): boolean;
  /** It never throws. */
  headOf(path: string, language: SpokenLanguage, address: string, givenUp: AbortSignal): Promise<PageTags | undefined>;
}

const TITLE = /(?<=<title>)[^<]*/;
const DESCRIPTION = /(?<=name="description"\s+content=")[^"]*/;

/** Adds a page's Open Graph tags. A head with only a picture keeps the title and description that the page has. */
export function withHead(
  html: string,
  head: Partial<PageTags> & Pick<PageTags, 'picture'>,
  { origin, url }: { origin: string; url: string },
  { page, preview }: PageLanguages,
): string {
  const shown = (own: RegExp, given: Phrase | undefined, site: Label): string => {
    if (given) return escapeHtml(preview.say(given));
    // The page's own words are in its reader's language.
    return preview === page ? (own.exec(html)?.[0] ?? '') : escapeHtml(preview.t(site));
  };
  const { language, region } = new Intl.Locale(localeOf(preview.tag, [])).maximize();
  const properties = {
    type: 'website',
    // With its query, since a chat fetches this address in turn, and links to it.
    url: escapeHtml(origin + url),
    locale: `${language}_${region}`,
    site_name: escapeHtml(preview.t('ui.name')),
    title: shown(TITLE, head.title, 'preview.site.title'),
    description: shown(DESCRIPTION, head.description, 'preview.site.description'),
    image: escapeHtml(origin + head.picture),
    'image:type': 'image/png',
    'image:width': PICTURE_SIZE.width,
    'image:height': PICTURE_SIZE.height,
  };
  const tags = Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${value}" />`);
  tags.push('<meta name="twitter:card" content="summary_large_image" />');
  // Functions, since `$` has a meaning in a replacement that is given as text.
  return html
    .replace(TITLE, (own) => (head.title ? escapeHtml(page.t('ui.pageTitle', { title: head.title })) : own))
    .replace(DESCRIPTION, (own) => (head.description ? escapeHtml(page.say(head.description)) : own))
    .replace('</title>', (end) => [end, ...tags].join('\n    '));
}
