// A large value that many ask for is turned into JSON once, and that text goes into every reply.

const texts = new WeakMap<object, string>();

/** The value must never change afterwards. */
export function keepJson<Value extends object>(value: Value, text: string): Value {
  texts.set(value, text);
  return value;
}

export function keptJson(value: unknown): string | undefined {
  return typeof value === 'object' && value !== null ? texts.get(value) : undefined;
}

/** A reply as JSON, if one of its own fields has a kept text. */
export function writeWithKept(reply: unknown): string | undefined {
  if (typeof reply !== 'object' || reply === null || !Object.values(reply).some(keptJson)) return undefined;
  const fields = Object.entries(reply).filter(([, value]) => value !== undefined);
  return `{${fields.map(([name, value]) => `${JSON.stringify(name)}:${keptJson(value) ?? JSON.stringify(value)}`).join()}}`;
}
