import { isObject, quote } from '@spinneret/engine';
import { type Label, type Phrase, phrase } from '@spinneret/words';
import { ENGLISH } from '@spinneret/words/languages';
import { z } from 'zod';

type Issue = z.core.$ZodIssue;

function valueAt(input: unknown, path: Issue['path']): unknown {
  return path.reduce((outer, step) => (outer as Record<PropertyKey, unknown> | null | undefined)?.[step], input);
}

function faultOf(issue: Issue, value: unknown): Phrase {
  // A schema gives its own wording as a key of the catalogue.
  if (Object.hasOwn(ENGLISH, issue.message)) return phrase(issue.message as Label);
  const found = quote(value);
  if (issue.code === 'invalid_value') return phrase('request.oneOf', { choices: issue.values.join(', '), found });
  if (value === undefined) return phrase('request.missing');
  switch (issue.code) {
    case 'invalid_type':
      return phrase('request.kind', { kind: issue.expected, found });
    case 'too_big':
      return phrase('request.tooBig', { kind: issue.origin, most: Number(issue.maximum) });
    case 'too_small':
      return phrase('request.tooSmall', { kind: issue.origin, least: Number(issue.minimum) });
    default:
      return phrase('request.unfit', { found });
  }
}

/** Says in our own words why a part of a request does not fit its schema. The validator's words are for programmers. */
export function describeIssue(issue: Issue, input: unknown, part: string): Phrase {
  const place = [part, ...issue.path.map(String)].join('.');
  return phrase('request.in', { place, fault: faultOf(issue, valueAt(input, issue.path)) });
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Finds a field such as `Seed` or `undo_allowed`, which would otherwise be taken as absent. */
export function describeMisspelling(schema: z.ZodType, input: unknown, place: string): Phrase | undefined {
  if (!(schema instanceof z.ZodObject) || !isObject(input)) return undefined;
  const absent = Object.keys(schema.shape).filter((name) => !Object.hasOwn(input, name));
  for (const key of Object.keys(input)) {
    const meant = absent.find((name) => lettersOf(name) === lettersOf(key));
    if (meant) return phrase('request.in', { place, fault: phrase('request.misspelt', { found: quote(key), meant }) });
  }
  return undefined;
}
