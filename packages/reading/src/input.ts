import { NOT_A_RECORD, type Outcome, accept, isObject, refuse } from '@spinneret/engine';
import { nestingOf, parseJson } from './json.ts';
import { readTypedTable } from './typed-table.ts';

export interface InputItem {
  /** The line on which the value begins, or on which its fault lies, from 1. */
  readonly line: number;
  /** Any JSON, or a `TypedTable`. */
  readonly value: Outcome<unknown>;
}

/** The largest table, with its stock and generous spacing, is under a tenth of each. */
const MAX_TABLE_LINES = 1000;
const MAX_TABLE_CHARACTERS = 20_000;

const BEGINS_JSON = /^(\{|\[\s*($|[[\]{"“]))/;
/** A record pasted from a chat comes between code fences. */
const SAYS_NOTHING = /^($|```\w*$|\/\/|#|\/\*.*\*\/$)/;

/**
 * Splits lines into JSON values: one on each line, pretty-printed over several, or the objects of a list. An input that
 * has none of ours is one typed table.
 */
export class InputReader {
  private lineNumber = 0;
  private firstLine = 0;
  private firstIndent = 0;
  private lines: string[] = [];
  private depth = 0;
  private sawOurs = false;
  /** The input so far, for as long as it may be a typed table. */
  private typed: string[] | null = [];
  private typedLength = 0;
  /** The faults of those lines, should a record follow them after all. */
  private held: InputItem[] = [];

  /** Takes the next line, and gives the values that it completes. */
  push(line: string): InputItem[] {
    this.lineNumber++;
    // As the table's reader will see it, where one character may have become eighteen.
    if (!this.tooLongForTable) this.typedLength += line.normalize('NFKC').length;
    if (!this.tooLongForTable) this.typed?.push(line);
    // Trimming also drops a byte-order mark, even in the middle of joined files.
    const text = line.trim();
    const indent = line.search(/[^ \t]/);
    const items = this.beginsAnother(text, indent) ? this.finishValue() : [];
    if (this.lines.length === 0) {
      if (SAYS_NOTHING.test(text)) return items;
      this.firstLine = this.lineNumber;
      this.firstIndent = indent;
    }
    this.lines.push(text);
    this.depth += nestingOf(text).open;
    // A first line that is simply cut short is answered at once, since its sender may be waiting.
    const goesOn = this.depth > 0 && (this.lines.length > 1 || /^[{[](.*[{[,:])?$/.test(text));
    return goesOn ? items : [...items, ...this.finishValue()];
  }

  /** Gives what is left when the input ends. */
  end(): InputItem[] {
    const items = this.finishValue();
    if (!this.typed || (this.held.length === 0 && this.typed.every((line) => line.trim() === ''))) return items;
    const table = readTypedTable(this.typed);
    if (!this.tooLongForTable || table.value === NOT_A_RECORD) return [{ ...table, line: table.line || 1 }];
    const limits = { lines: MAX_TABLE_LINES, characters: MAX_TABLE_CHARACTERS };
    return [{ line: this.typed.length + 1, value: refuse('notation.tableTooLong', limits) }];
  }

  private get tooLongForTable(): boolean {
    return this.lineNumber > MAX_TABLE_LINES || this.typedLength > MAX_TABLE_CHARACTERS;
  }

  /** Whether a line starts the next object, although the one before it was never closed. */
  private beginsAnother(text: string, indent: number): boolean {
    if (!text.startsWith('{') || !this.lines[0]?.startsWith('{')) return false;
    const seemsNested = indent > this.firstIndent || this.lines.at(-1)!.endsWith(':');
    return !seemsNested || text.includes('"variant"');
  }

  private finishValue(): InputItem[] {
    if (this.lines.length === 0) return [];
    const text = this.lines.join('\n');
    this.lines = [];
    this.depth = 0;
    const isJson = BEGINS_JSON.test(text);
    this.sawOurs ||= isJson && (this.held.length === 0 || /variant|columns|tableau/i.test(text));
    if (this.sawOurs) {
      this.typed = null;
      return [...this.held.splice(0), ...(isJson ? this.parse(text) : [{ line: this.firstLine, value: NOT_A_RECORD }])];
    }
    if (this.held.length < MAX_TABLE_LINES) this.held.push({ line: this.firstLine, value: NOT_A_RECORD });
    return [];
  }

  private parse(text: string): InputItem[] {
    const { value, linesBefore } = parseJson(text);
    const line = this.firstLine + linesBefore;
    if (!value.ok || !Array.isArray(value.value) || !value.value.some(isObject)) return [{ line, value }];
    return value.value.map((each: unknown) => ({ line, value: accept(each) }));
  }
}

/** Each faulty value costs three attempts to parse it, so a text of little else is not read to its end. */
const MAX_FAULTS = 2 * MAX_TABLE_LINES;

export function readInput(text: string): InputItem[] {
  const reader = new InputReader();
  const items: InputItem[] = [];
  let faults = 0;
  for (const line of text.split(/\r\n|\r|\n/)) {
    for (const item of reader.push(line)) {
      items.push(item);
      if (!item.value.ok && ++faults === MAX_FAULTS) return items;
    }
  }
  return [...items, ...reader.end()];
}
