import { type Outcome, accept, refuse } from './outcome.ts';
import { isObject } from './positions.ts';

export interface JsonItem {
  /** The line on which the value begins, or on which its fault lies, from 1. */
  readonly line: number;
  readonly value: Outcome<unknown>;
}

/** The encoding of a file, by its first bytes. Windows shells and editors often save UTF-16. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function depthChange(text: string): number {
  let change = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') change++;
    else if (character === '}' || character === ']') change--;
  }
  return change;
}

/** V8 gives the place of a fault either as a number, or as an excerpt that begins up to ten characters before it. */
function faultOffset(text: string, cause: string): number {
  const [, token = '', cut, excerpt] = /^Unexpected token '(.)', (\.{3})?"(.*)"\.* is not valid/s.exec(cause) ?? [];
  if (excerpt) return text.indexOf(excerpt) + (cut ? 10 : excerpt.indexOf(token));
  return Number(/at position (\d+)/.exec(cause)?.[1] ?? 0);
}

/** Splits lines into JSON values: one on each line, pretty-printed over several, or the objects of a list. */
export class JsonLineReader {
  private lineNumber = 0;
  private firstLine = 0;
  private lines: string[] = [];
  private depth = 0;

  /** Takes the next line, and gives the values that it completes. */
  push(line: string): JsonItem[] {
    this.lineNumber++;
    // Trimming also drops a byte-order mark, even in the middle of joined files.
    const text = line.trim();
    // No value of ours nests an object except after a key, and no nested object names a variant.
    const nested = this.lines.at(-1)?.endsWith(':') && !text.includes('"variant"');
    const beginsAnother = text.startsWith('{') && !nested && this.lines[0]?.[0] === '{';
    const items = beginsAnother ? this.end() : [];
    if (this.lines.length === 0) {
      // A record pasted from a chat comes between code fences.
      if (text === '' || /^```\w*$/.test(text)) return items;
      this.firstLine = this.lineNumber;
    }
    this.lines.push(text);
    this.depth += depthChange(text);
    // A first line that is simply cut short is answered at once, since its sender may be waiting.
    const goesOn = this.depth > 0 && (this.lines.length > 1 || /^[{[](.*[{[,:])?$/.test(text));
    return goesOn ? items : [...items, ...this.end()];
  }

  /** Gives what is left when the input ends. */
  end(): JsonItem[] {
    if (this.lines.length === 0) return [];
    const item = this.parse(this.lines.join('\n'));
    this.lines = [];
    this.depth = 0;
    const { line, value } = item;
    const listed: unknown[] = value.ok && Array.isArray(value.value) ? value.value : [];
    return listed.some(isObject) ? listed.map((each) => ({ line, value: accept(each) })) : [item];
  }

  private parse(text: string): JsonItem {
    const line = this.firstLine;
    try {
      return { line, value: accept(JSON.parse(text)) };
    } catch (error) {
      if (/[“”]/.test(text)) return { line, value: refuse('notation.curlyQuotes') };
      if (this.depth > 0) return { line, value: refuse('notation.unclosed') };
      const cause = error instanceof Error ? error.message : String(error);
      return {
        line: line + text.slice(0, faultOffset(text, cause)).split('\n').length - 1,
        value: refuse('notation.notJson', {
          cause: cause.replace(/( in JSON)? at position.*| is not valid JSON$/, '').replace(/\s+/g, ' '),
        }),
      };
    }
  }
}

export function readJsonLines(text: string): JsonItem[] {
  const reader = new JsonLineReader();
  return [...text.split(/\r\n|\r|\n/).flatMap((line) => reader.push(line)), ...reader.end()];
}
