import { type Outcome, type Refusal, accept, isObject } from '@spinneret/engine';
import { faultIn, nestingOf } from './syntax.ts';

export interface JsonItem {
  /** The line on which the value begins, or on which its fault lies, from 1. */
  readonly line: number;
  readonly value: Outcome<unknown>;
}

/** Past this many, the lines of what seems to be another program's file are not kept. */
const MAX_HELD = 1000;

/** Splits lines into JSON values: one on each line, pretty-printed over several, or the objects of a list. */
export class JsonLineReader {
  private readonly foreign: Refusal;
  private lineNumber = 0;
  private firstLine = 0;
  private firstIndent = 0;
  private lines: string[] = [];
  private depth = 0;
  private namedVariant = false;
  /** What follows a first fault, until something shows that the input is ours after all. */
  private held: JsonItem[] | null = null;

  /** `foreign` is the one answer to a file of another program: what it is not, and what is wanted. */
  constructor(foreign: Refusal) {
    this.foreign = foreign;
  }

  /** Takes the next line, and gives the values that it completes. */
  push(line: string): JsonItem[] {
    this.lineNumber++;
    // Trimming also drops a byte-order mark, even in the middle of joined files.
    const text = line.trim();
    const indent = line.search(/[^ \t]/);
    const items = this.beginsAnother(text, indent) ? this.end() : [];
    if (this.lines.length === 0) {
      // A record pasted from a chat comes between code fences.
      if (text === '' || /^```\w*$/.test(text)) return items;
      this.firstLine = this.lineNumber;
      this.firstIndent = indent;
    }
    this.lines.push(text);
    this.depth += nestingOf(text).open;
    // A first line that is simply cut short is answered at once, since its sender may be waiting.
    const goesOn = this.depth > 0 && (this.lines.length > 1 || /^[{[](.*[{[,:])?$/.test(text));
    return goesOn ? items : [...items, ...this.end()];
  }

  /** Gives what is left when the input ends. */
  end(): JsonItem[] {
    if (this.lines.length === 0) return [];
    const text = this.lines.join('\n');
    this.lines = [];
    this.depth = 0;
    this.namedVariant ||= /^[{[]/.test(text) && /variant/i.test(text);
    return this.sift(this.parse(text));
  }

  /** Whether a line starts the next object, although the one before it was never closed. */
  private beginsAnother(text: string, indent: number): boolean {
    if (!text.startsWith('{') || !this.lines[0]?.startsWith('{')) return false;
    const seemsNested = indent > this.firstIndent || this.lines.at(-1)!.endsWith(':');
    return !seemsNested || text.includes('"variant"');
  }

  private parse(text: string): JsonItem[] {
    const line = this.firstLine;
    try {
      const value: unknown = JSON.parse(text);
      const values: unknown[] = Array.isArray(value) && value.some(isObject) ? value : [value];
      return values.map((each) => ({ line, value: accept(each) }));
    } catch {
      if (!this.namedVariant && !/^(\{|\/\/)/.test(text)) return [{ line, value: this.foreign }];
      const { refusal, linesBefore } = faultIn(text);
      return [{ line: line + linesBefore, value: refusal }];
    }
  }

  /** Lets only the first fault through, unless the input names a variant. Then every line gets its answer. */
  private sift(items: JsonItem[]): JsonItem[] {
    const { held } = this;
    if (!held) {
      if (!this.namedVariant && items[0]?.value === this.foreign) this.held = [];
      return items;
    }
    if (this.namedVariant) {
      this.held = null;
      return [...held, ...items];
    }
    held.push(...items.slice(0, MAX_HELD - held.length));
    return [];
  }
}

export function readJsonLines(text: string, foreign: Refusal): JsonItem[] {
  const reader = new JsonLineReader(foreign);
  return [...text.split(/\r\n|\r|\n/).flatMap((line) => reader.push(line)), ...reader.end()];
}
