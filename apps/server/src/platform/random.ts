import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32, which leaves out the letters that are taken for digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Five random bits for each character. */
export function randomText(length: number): string {
  return Array.from(randomBytes(length), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** 80 bits: knowing a game's id is what lets someone watch it. */
export function randomId(): string {
  return randomText(16);
}

/** No salt or stretching is needed, since every secret that is hashed is long and random. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
