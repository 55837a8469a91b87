// What the command, the API and the pages want of an input: a record, a view, or a table with some cards unknown.
import {
  type GameRecord,
  NOT_A_RECORD,
  type Outcome,
  type Variant,
  VARIANTS,
  type View,
  accept,
  causeOf,
  fieldOf,
  isObject,
  parseRecord,
  parseView,
  positionOfKnown,
  facesOfKnown,
  positionOf,
  refuse,
  replayRecord,
  viewOfKnown,
} from '@spinneret/engine';
import { readInput } from './input.ts';
import { type ReadOptions, type TableOutcome, tableFrom, withNamedGame } from './tables.ts';

/** The one value of a text. Anything else is already a value. */
function valueOf(input: unknown): Outcome<unknown> {
  if (typeof input !== 'string') return accept(input);
  const items = readInput(input);
  const [first, second] = items.filter(({ value }) => value.ok);
  if (second) return refuse('notation.several');
  const item = first ?? items.at(-1);
  if (!item) return refuse('notation.empty');
  return item.value.ok || item.value === NOT_A_RECORD
    ? item.value
    : refuse('notation.onLine', { line: item.line, fault: causeOf(item.value) });
}

function fieldIn(input: unknown, name: string): unknown {
  return isObject(input) ? fieldOf(input, name) : undefined;
}

interface Opened {
  readonly value: unknown;
  readonly options: ReadOptions;
}

const MAX_WRAPPERS = 10;

/** Takes a value out of its text and out of `{"record": …}`, and notes the game that it names. */
function open(input: unknown, given: ReadOptions, wrappers = 0): Outcome<Opened> {
  const value = valueOf(input);
  if (!value.ok) return value;
  const options = withNamedGame(value.value, given);
  if (!options.ok) return options;
  const wrapped = fieldIn(value.value, 'record');
  // The engine takes our own record out of its wrapper, and looks for moves that were left outside.
  const staysWrapped =
    wrapped === undefined || fieldIn(value.value, 'start') !== undefined || fieldIn(wrapped, 'variant') !== undefined;
  if (staysWrapped) return accept({ value: value.value, options: options.value });
  return wrappers < MAX_WRAPPERS ? open(wrapped, options.value, wrappers + 1) : refuse('notation.json.tooDeep');
}

function tableIn(input: unknown, options: ReadOptions): TableOutcome {
  const opened = open(input, options);
  return opened.ok ? tableFrom(opened.value.value, opened.value.options) : opened;
}

function recordIn({ value, options }: Opened): Outcome<GameRecord> {
  const start = fieldIn(value, 'start');
  if (!isObject(value) || fieldIn(value, 'record') !== undefined) return parseRecord(value);
  if (start !== undefined && typeof start !== 'string' && options.variant)
    return parseRecord({ ...value, variant: options.variant });
  const table = tableIn(start ?? fieldIn(value, 'view') ?? value, options);
  if (!table.ok) return table;
  const position = positionOfKnown(table.value);
  if (position) return parseRecord({ ...value, variant: table.value.variant.id, start: position });
  return refuse('notation.unknownCards', { count: facesOfKnown(table.value).filter((card) => !card).length });
}

/** Reads a record, or a table of which every card is known. `input` is a text or an item's value. */
export function readRecord(input: unknown, options: ReadOptions = {}): Outcome<GameRecord> {
  const opened = open(input, options);
  return opened.ok ? recordIn(opened.value) : opened;
}

/** Reads a table, a view or a position, or the table on which a record ends. */
export function readTable(input: unknown, given: ReadOptions = {}): TableOutcome {
  const opened = open(input, given);
  if (!opened.ok) return opened;
  const { value, options } = opened.value;
  const actions = fieldIn(value, 'actions') ?? fieldIn(value, 'record') ?? [];
  if (Array.isArray(actions) && actions.length === 0) {
    return tableIn(fieldIn(value, 'view') ?? fieldIn(value, 'start') ?? value, options);
  }
  const record = recordIn(opened.value);
  if (!record.ok) return record;
  const end = replayRecord(record.value);
  return end.ok
    ? tableFrom(positionOf(end.value.table, record.value.start), { variant: record.value.variant.id })
    : end;
}

/** Reads the same, and keeps only what a player sees. */
export function readView(input: unknown, given: ReadOptions = {}): Outcome<{ variant: Variant; view: View }> {
  const options = withNamedGame(input, given);
  const seen = fieldIn(input, 'view');
  if (options.ok && options.value.variant && isObject(seen)) {
    const variant = VARIANTS[options.value.variant];
    const view = parseView(variant, seen);
    return view.ok ? accept({ variant, view: view.value }) : view;
  }
  const table = readTable(input, given);
  return table.ok ? accept({ variant: table.value.variant, view: viewOfKnown(table.value) }) : table;
}
