import { type Key, type Phrase, type Wording, phrase } from '@spinneret/words';

/** Why something was refused: a key of the catalogue, and its values. */
export interface Refusal extends Phrase {
  readonly ok: false;
}

export type Outcome<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function refuse<Name extends Key>(...wording: Wording<Name>): Refusal {
  return { ok: false, ...phrase<Name>(...wording) };
}

/** A refusal's cause alone, to be sent or to stand inside another. */
export function causeOf({ key, values }: Phrase): Phrase {
  return values ? { key, values } : { key };
}

/** For outcomes that cannot fail unless the program or its stored data is wrong. */
export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(JSON.stringify(causeOf(outcome)));
  return outcome.value;
}

/** Reads every item, and stops at the first refusal. */
export function readEach<Item, Value>(
  items: readonly Item[],
  read: (item: Item, index: number) => Outcome<Value>,
): Outcome<Value[]> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const outcome = read(item, index);
    if (!outcome.ok) return outcome;
    values.push(outcome.value);
  }
  return accept(values);
}

/** Shows a piece of bad input in a message, at a bounded length. */
export function quote(input: unknown): string | Phrase {
  if (input === undefined) return phrase('notation.nothing');
  if (Array.isArray(input)) return phrase('notation.aList');
  if (typeof input === 'object' && input !== null) return phrase('notation.anObject');
  const text = JSON.stringify(input);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
