import {
  type Game,
  type Outcome,
  RECORD_EXAMPLE,
  type RecordNotation,
  accept,
  formatRecord,
  refuse,
  replayRecord,
} from '@spinneret/engine';
import { MAX_ACTIONS, fitsActionLimit } from '@spinneret/protocol/constants';
import { encodingOf, readInput, readRecord } from '@spinneret/reading';

export const MAX_RECORDS = 50;
const MAX_MEGABYTES = 2;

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

export async function readTextFile(file: File): Promise<Outcome<string>> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    return refuse('sharing.fileTooLarge', { file: file.name, megabytes: MAX_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse('sharing.fileUnread', { file: file.name });
  const text = new TextDecoder(encodingOf(new Uint8Array(buffer))).decode(buffer);
  if (text.trim() === '') return refuse('sharing.fileEmpty', { file: file.name });
  return text.includes('\0')
    ? refuse('sharing.fileNotText', { file: file.name, example: RECORD_EXAMPLE })
    : accept(text);
}
