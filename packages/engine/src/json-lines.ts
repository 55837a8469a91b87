import { type Outcome, accept, refuse } from './outcome.ts';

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

/** Splits lines into JSON values: one on each line, or pretty-printed over several. */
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
    // No value of ours nests an object except after a key, so a brace anywhere else begins the next value.
    const beginsAnother = text.startsWith('{') && !this.lines.at(-1)?.endsWith(':') && this.lines[0]?.[0] === '{';
    const items = beginsAnother ? this.end() : [];
    if (this.lines.length === 0) {
      if (text === '') return items;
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
    return [item];
  }

  private parse(text: string): JsonItem {
    const line = this.firstLine;
    try {
      return { line, value: accept(JSON.parse(text)) };
    } catch (error) {
      if (/[“”]/.test(text)) return { line, value: refuse('This is not JSON: it has curly quotes in place of ".') };
      if (this.depth > 0) return { line, value: refuse('This is not complete JSON: a bracket is never closed.') };
      const cause = error instanceof Error ? error.message : String(error);
      const offset = Number(/at position (\d+)/.exec(cause)?.[1] ?? 0);
      return {
        line: line + text.slice(0, offset).split('\n').length - 1,
        value: refuse(`This is not JSON: ${cause.replace(/( in JSON)? at position.*/, '').replace(/\s+/g, ' ')}.`),
      };
    }
  }
}

export function readJsonLines(text: string): JsonItem[] {
  const reader = new JsonLineReader();
  return [...text.split(/\r\n|\r|\n/).flatMap((line) => reader.push(line)), ...reader.end()];
}
