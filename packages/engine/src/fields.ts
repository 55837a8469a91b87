import { parseAction } from './actions.ts';
import { type Refusal, quote, refuse } from './outcome.ts';

export type Fields = Record<string, unknown>;

export function isObject(input: unknown): input is Fields {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** A field's value, whatever the case of its name and the spaces around it. */
export function fieldOf(fields: Fields, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  return Object.entries(fields).find(([key]) => key.trim().toLowerCase() === name)?.[1];
}

const MEANS_ACTIONS = /^\s*(actions?|moves?|plays?|steps?|history|log)\s*$/i;
const MEANS_NOTE = /^_|comment|note|title|name|description|tag|label|solution|hint|best|legal|expect/i;

function showsAction(value: unknown): boolean {
  const items: unknown[] = Array.isArray(value) ? value : [];
  return items.some((item) => parseAction(item).ok);
}

function isFilled(value: unknown): boolean {
  return (Array.isArray(value) || typeof value === 'string') && value.length > 0;
}

/**
 * For a record with no actions: the refusal of a key that seems to hold them, by its name or by its value. Passing over
 * it would answer for another game than the one that was meant.
 */
export function strayActionsRefusal(record: Fields, start: Fields): Refusal | undefined {
  for (const [path, fields] of [['', record] as const, ['start.', start] as const]) {
    for (const [key, value] of Object.entries(fields)) {
      const stray = MEANS_ACTIONS.test(key) ? isFilled(value) : showsAction(value) && !MEANS_NOTE.test(key);
      if (stray) return refuse('notation.strayActions', { found: quote(path + key) });
    }
  }
  return undefined;
}
