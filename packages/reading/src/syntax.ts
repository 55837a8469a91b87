import { type Refusal, quote, refuse } from '@spinneret/engine';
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
  const before = text.slice(0, offset).trimEnd();
  const found = quote(token.replace(/^"|"$/g, ''));
  if (/[“”„]/.test(token)) return refuse('notation.curlyQuotes');
  if (/^['‘‚]/.test(token)) return refuse('notation.json.singleQuotes');
  if (/^\s/.test(token)) return refuse('notation.json.oddSpace');
  if (/^[\]}]$/.test(token) && before.endsWith(',')) return refuse('notation.json.lastComma', { found });
  switch (printParseErrorCode(error)) {
    case 'CommaExpected':
      return refuse('notation.json.comma', { found });
    case 'ColonExpected':
      return refuse('notation.json.colon', { found });
    case 'InvalidCommentToken':
      return refuse('notation.json.comment');
    case 'UnexpectedEndOfString':
      return refuse('notation.json.openQuote');
    case 'InvalidSymbol':
      return refuse('notation.json.unquoted', { found });
    default:
      return refuse('notation.json.outOfPlace', { found });
  }
}

/** Why a text is not JSON, and how many lines come before the fault. */
export function faultIn(text: string): { refusal: Refusal; linesBefore: number } {
  const { open, deepest } = nestingOf(text);
  const errors: ParseError[] = [];
  if (deepest <= MAX_DEPTH) parse(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first || (open > 0 && first.offset + first.length === text.length)) {
    return { refusal: refuse(open > 0 ? 'notation.unclosed' : 'notation.json.tooDeep'), linesBefore: 0 };
  }
  return { refusal: refusalFor(text, first), linesBefore: text.slice(0, first.offset).split('\n').length - 1 };
}
