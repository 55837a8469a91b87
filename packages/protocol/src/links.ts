/**
 * A code as it was made, from what someone typed or from a pasted link. Case, width and look-alike letters are
 * forgiven, and so is anything between the characters: a Japanese keyboard's dash, for one, is a letter.
 */
export function readCode(typed: string): string {
  const text = typed.normalize('NFKC').toLowerCase();
  const code = /\/(?:join\/|link[^\s#]*#)([\w-]+)/.exec(text)?.[1] ?? text;
  return code
    .replace(/[^a-z\d]/g, '')
    .replace(/o/g, '0')
    .replace(/[il]/g, '1');
}

/** A seed, which may be any text; or else a plain word of an address, and the marks and escapes that follow it. */
const WORD_AND_TAIL = /([?&]seed=[^&#]*)|([/=#?&][\w-]+\/?)(?:%[\da-f]{2}|[^\w/=-])+(?=$|[?#]\w)/gi;

/** A page's path, query and hash, without what the sentence around a link has left on its end, such as `).` or `。`. */
export function trimLink(address: string): string {
  return address.replace(WORD_AND_TAIL, '$1$2');
}
