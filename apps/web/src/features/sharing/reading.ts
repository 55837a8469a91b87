import {
  type Game,
  type Outcome,
  type RecordNotation,
  accept,
  facesOfKnown,
  formatRecord,
  refuse,
  replayRecord,
} from '@spinneret/engine';
import { MAX_ACTIONS, fitsActionLimit } from '@spinneret/protocol/constants';
import { readInput, readRecord, readTable, writeTable } from '@spinneret/reading';

export const MAX_RECORDS = 50;

export interface Finding {
  readonly line: number;
  readonly outcome: Outcome<{ record: RecordNotation; end: Game }>;
}

function check(input: unknown): Finding['outcome'] {
  const record = readRecord(input);
  if (!record.ok) return record;
  const { actions } = record.value;
  if (!fitsActionLimit(actions)) return refuse('notation.tooManyActions', { most: MAX_ACTIONS, count: actions.length });
  const end = replayRecord(record.value);
  return end.ok ? accept({ record: formatRecord(record.value), end: end.value }) : end;
}

/** The first records of a text, each checked as the `replay` command checks it, and how many more there are. */
export function findRecords(text: string): { findings: Finding[]; more: number } {
  const items = readInput(text);
  const findings = items
    .slice(0, MAX_RECORDS)
    .map(({ line, value }) => ({ line, outcome: value.ok ? check(value.value) : value }));
  return { findings, more: items.length - findings.length };
}

/** Where a text that holds one table can be analysed. That page asks whatever the text leaves open. */
export function pathToAnalyse(text: string): string | undefined {
  const table = readTable(text);
  if (!table.ok && !('variants' in table || 'layouts' in table)) return undefined;
  if (table.ok && facesOfKnown(table.value).length === 0) return undefined;
  return `/analyse#${new URLSearchParams({ text: table.ok ? writeTable(table.value) : text })}`;
}
