// Which language the page is in. It holds until the page is loaded again.
import { LANGUAGE_COOKIE, SOURCE_TAG, localeOf, matchLanguage } from '@spinneret/words';

/** What each language calls itself, by its tag. */
export const LANGUAGE_NAMES: Readonly<Record<string, string>> = import.meta.env.LANGUAGE_NAMES;

const TAGS = Object.keys(LANGUAGE_NAMES);
const STORED = LANGUAGE_COOKIE;
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
export const browserLanguage = matchLanguage(navigator.languages, TAGS) ?? SOURCE_TAG;

export function offered(tag: string | null | undefined): string | undefined {
  return matchLanguage([tag ?? ''], TAGS);
}

/** Where storage is forbidden, only the address holds a choice. */
function guarded<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The cookie lets the server send pages in that language. Browsers drop a script's cookie soon, so it is only a copy. */
function remember(tag: string): void {
  const own = tag !== browserLanguage;
  guarded(() => {
    document.cookie = `${LANGUAGE_COOKIE}=${tag}; path=/; samesite=lax; max-age=${own ? COOKIE_SECONDS : 0}`;
    if (own) localStorage.setItem(STORED, tag);
    else localStorage.removeItem(STORED);
  });
}

/** The setting as it is now, which another tab may have changed. */
export function chosenLanguage(): string {
  return offered(guarded(() => localStorage.getItem(STORED))) ?? browserLanguage;
}

function choose(): string {
  const asked = offered(new URLSearchParams(location.search).get('lang'));
  const chosen = asked ?? chosenLanguage();
  remember(chosen);
  const standIn = offered(guarded(() => sessionStorage.getItem(STORED)));
  guarded(() => sessionStorage.removeItem(STORED));
  return standIn ?? chosen;
}

export const language: string = choose();
export const locale: string = localeOf(language, navigator.languages);

/** The cached shell is in no language, and a page that was asked for without the cookie may be in another. */
export function markPage(): void {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  document.title = 'Spinneret';
  document.getElementById('served')?.remove();
  const manifest = language === SOURCE_TAG ? '/manifest.webmanifest' : `/manifest.${language}.webmanifest`;
  document.querySelector('link[rel="manifest"]')?.setAttribute('href', manifest);
}

/** Loads the page again in another language, which is kept from then on. */
export function reloadIn(tag: string): void {
  remember(tag);
  const address = new URL(location.href);
  if (guarded(() => localStorage.getItem(STORED) ?? browserLanguage) === tag) address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(null, '', address);
  location.reload();
}

/** Loads the page in another language, this once. */
export function reloadOnceIn(tag: string): void {
  guarded(() => {
    sessionStorage.setItem(STORED, tag);
    location.reload();
  });
}
