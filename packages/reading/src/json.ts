import { type Outcome, type Refusal, accept, quote, refuse } from '@spinneret/engine';
import { type ParseError, createScanner, parse, printParseErrorCode } from 'jsonc-parser';

/** jsonc-parser calls itself for each bracket, so text that nests deeper is not given to it. */
const MAX_DEPTH = 100;

const DEPTH_CHANGES: Record<string, number> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/** How many brackets a text leaves open, and the most that it has open at once. */
export function nestingOf(text: string): { open: number; deepest: number } {
  const scanner = createScanner(text);
  let open = 0;
  let deepest = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    open += DEPTH_CHANGES[text.charAt(scanner.getTokenOffset())] ?? 0;
    deepest = Math.max(deepest, open);
  }
  return { open, deepest };
}

function refusalFor(text: string, { error, offset, length }: ParseError): Refusal {
  const token = text.slice(offset, offset + length);
  const found = quote(token.replace(/^"|"$/g, ''));
  if (/^['‘‚]/.test(token)) return refuse('notation.json.singleQuotes');
  switch (printParseErrorCode(error)) {
    case 'CommaExpected':
      return refuse('notation.json.comma', { found });
    case 'ColonExpected':
      return refuse('notation.json.colon', { found });
    case 'UnexpectedEndOfString':
      return refuse('notation.json.openQuote');
    case 'InvalidSymbol':
      return refuse('notation.json.unquoted', { found });
    default:
      return refuse('notation.json.outOfPlace', { found });
  }
}

interface Parsed {
  readonly value: Outcome<unknown>;
  /** How many lines come before a fault. */
  readonly linesBefore: number;
}

function parseWithComments(text: string): Parsed {
  const { open, deepest } = nestingOf(text);
  const unread = refuse(open > 0 ? 'notation.unclosed' : 'notation.json.tooDeep');
  if (deepest > MAX_DEPTH) return { value: unread, linesBefore: 0 };
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return { value: accept(value), linesBefore: 0 };
  if (open > 0 && first.offset + first.length === text.length) return { value: unread, linesBefore: 0 };
  return { value: refusalFor(text, first), linesBefore: text.slice(0, first.offset).split('\n').length - 1 };
}

/** Reads JSON as people leave it: with comments, a comma too many, and the quotes and spaces that a phone types. */
export function parseJson(text: string): Parsed {
  try {
    return { value: accept(JSON.parse(text) as unknown), linesBefore: 0 };
  } catch {
    const whole = text.replace(/([}\]]),$/, '$1');
    const parsed = parseWithComments(whole);
    // Only now, since a curly quote may also stand inside a proper string.
    return parsed.value.ok ? parsed : parseWithComments(whole.normalize('NFKC').replace(/[“”„«»]/g, '"'));
  }
}
