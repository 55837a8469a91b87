/** Why something was refused, in a sentence that a player can read. */
export interface Refusal {
  readonly ok: false;
  readonly message: string;
}

export type Outcome<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function refuse(message: string): Refusal {
  return { ok: false, message };
}

/** For outcomes that cannot fail unless the program or its stored data is wrong. */
export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(outcome.message);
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
export function quote(input: unknown): string {
  if (input === undefined) return 'nothing';
  if (Array.isArray(input)) return 'a list';
  if (typeof input === 'object' && input !== null) return 'an object';
  const text = JSON.stringify(input);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
