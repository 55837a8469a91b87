import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { layOut, shuffle } from './layout.ts';
import { type Outcome, accept, quote, refuse } from './outcome.ts';
import { FIRST_TWISTER_NUMBER, pysolDeal } from './pysol.ts';
import type { Position } from './table.ts';
import { type Variant, packOf } from './variants.ts';

/** A seed in its one canonical spelling. */
export type Seed = string & { readonly canonical: unique symbol };

const MAX_SEED_LENGTH = 200;
const PYSOL = 'pysol:';

/** Digits in any groups that spaces or dashes make, or in thousands as a country writes them. */
const GROUPED_DIGITS = /^(\d+([\s\p{Dash}_]+\d+)*|\d{1,3}([,.'’]\d{3})+)$/u;

/** PySolFC prints a number after `#`, and a low one after `ms` too. */
function parsePysolSeed(text: string): Outcome<Seed> {
  const [, microsoft, digits = ''] = /^#?\s*(ms)?\s*(.*)$/s.exec(text.normalize('NFKC')) ?? [];
  const number = GROUPED_DIGITS.test(digits) ? BigInt(digits.replace(/\D/g, '')) : 0n;
  if (number < 1n || number >= 10n ** 20n) return refuse('notation.pysolNumber', { found: quote(text) });
  // From here up, `ms` names another shuffle than the number alone does.
  if (microsoft && number >= FIRST_TWISTER_NUMBER) {
    return refuse('notation.microsoftNumber', { found: quote(text), most: Number(FIRST_TWISTER_NUMBER) - 1 });
  }
  return accept(`${PYSOL}${number}` as Seed);
}

/** The PySolFC number that text such as `pysol 14934` or `#14934` may mean. As a seed, it deals other cards. */
export function pysolNumberIn(text: string): string | undefined {
  const tidy = text.normalize('NFKC').trim().toLowerCase();
  const rest = tidy.replace(/^pysol\s*(fc)?[\s:=\p{Dash}]*(game|deal)?\s*/u, '');
  const seed = (rest !== tidy || /^(#|ms)/.test(rest)) && parsePysolSeed(rest);
  return seed && seed.ok ? seed.value.slice(PYSOL.length) : undefined;
}

export function parseSeed(text: string): Outcome<Seed> {
  const seed = text.trim().toLowerCase().normalize('NFC');
  const length = [...text.trim().normalize('NFC')].length;
  if (length < 1 || length > MAX_SEED_LENGTH) {
    return refuse('notation.seedLength', { most: MAX_SEED_LENGTH, length });
  }
  if (seed.includes('\0') || /\p{Surrogate}/u.test(seed)) return refuse('notation.seedNotText');
  const narrow = seed.normalize('NFKC');
  return narrow.startsWith(PYSOL) ? parsePysolSeed(narrow.slice(PYSOL.length).trim()) : accept(seed as Seed);
}

/** SHA-256 in counter mode, so that the cards on show say nothing about the others. */
function* hashBytes(key: string): Generator<number, never> {
  for (let block = 0; ; block++) yield* sha256(utf8ToBytes(`${block}\n${key}`));
}

function hashDraws(key: string): (limit: number) => number {
  const bytes = hashBytes(key);
  return (limit) => {
    // Bytes past the last whole multiple would favour low numbers.
    const fairBelow = 256 - (256 % limit);
    for (;;) {
      const byte = bytes.next().value;
      if (byte < fairBelow) return byte % limit;
    }
  };
}

/** The same for ever: stored and shared seeds rely on it. */
export function dealFromSeed(variant: Variant, seed: Seed): Position {
  if (seed.startsWith(PYSOL)) return pysolDeal(variant, BigInt(seed.slice(PYSOL.length)));
  return layOut(variant, shuffle(packOf(variant), hashDraws(`${variant.id}\n${seed}`)));
}
