import type { Key, Wording } from './keys.ts';

/** Something to say, in no language yet. It is plain data, so it can be stored, sent, or be a value of another. */
export interface Phrase {
  readonly key: Key;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

export function phrase<Name extends Key>(...wording: Wording<Name>): Phrase;
export function phrase(key: Key, values?: object): Phrase {
  return values ? { key, values: values as Phrase['values'] } : { key };
}
