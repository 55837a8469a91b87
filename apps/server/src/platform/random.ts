import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32, which leaves out the letters that are taken for digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const ID_LENGTH = 16;

function spell(bytes: Buffer): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Five random bits for each character. */
export function randomText(length: number): string {
  return spell(randomBytes(length));
}

/** 80 bits: knowing a game's id is what lets someone watch it. */
export function randomId(): string {
  return randomText(ID_LENGTH);
}

/** The same id for the same text, and as hard to guess as that text. */
export function idFrom(secret: string): string {
  return spell(createHash('sha256').update(secret).digest().subarray(0, ID_LENGTH));
}

/** No salt or stretching is needed, since every secret that is hashed is long and random. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
