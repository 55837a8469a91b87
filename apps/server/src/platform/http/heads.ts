import { t } from '@spinneret/words/english';
import escapeHtml from 'escape-html';

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** What a page says of itself to a reader that runs no script. */
export interface Head {
  title: string;
  description: string;
  /** The path of a PNG. */
  picture: string;
}

/** What serving pages needs to know about previews. */
export interface Heads {
  readonly sitePicture: string;
  /** The described pages that are the same address for everyone, and so belong in a search engine. */
  readonly fixedPaths: readonly string[];
  describes(path: string): boolean;
  /** It never throws. */
  headOf(path: string, address: string, givenUp: AbortSignal): Promise<Head | undefined>;
}

const TITLE = /(?<=<title>)[^<]*/;
const DESCRIPTION = /(?<=name="description"\s+content=")[^"]*/;

/** Adds a page's Open Graph tags. A head with only a picture keeps the title and description that the page has. */
export function withHead(html: string, head: Partial<Head> & Pick<Head, 'picture'>, origin: string): string {
  const title = head.title ? escapeHtml(head.title) : TITLE.exec(html)?.[0];
  const description = head.description ? escapeHtml(head.description) : (DESCRIPTION.exec(html)?.[0] ?? '');
  const properties = {
    type: 'website',
    site_name: escapeHtml(t('ui.name')),
    title,
    description,
    image: escapeHtml(origin + head.picture),
    'image:type': 'image/png',
    'image:width': PICTURE_SIZE.width,
    'image:height': PICTURE_SIZE.height,
  };
  const tags = Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${value}" />`);
  tags.push('<meta name="twitter:card" content="summary_large_image" />');
  // Functions, since `$` has a meaning in a replacement that is given as text.
  return html
    .replace(TITLE, (own) => (head.title ? escapeHtml(t('ui.pageTitle', { title: head.title })) : own))
    .replace(DESCRIPTION, () => description)
    .replace('</title>', (end) => [end, ...tags].join('\n    '));
}
