import { type Outcome, causeOf } from '@spinneret/engine';
import { type ErrorCode, type ErrorReply, NOT_TEXT } from '@spinneret/protocol';
import { type Key, type Label, type Phrase, type Wording, phrase } from '@spinneret/words';
import { say } from '@spinneret/words/english';
import type { Logger } from 'pino';
import type { z } from 'zod';
import { isDatabaseAway } from './database/faults.ts';
import { describeIssue, describeMisspelling } from './schema-issues.ts';

/** A refusal that is meant for the asker: a key of the catalogue and its values, or a phrase that holds them. */
export class Failure<Name extends Key = Key> extends Error {
  readonly code: ErrorCode;
  readonly phrase: Phrase;

  constructor(code: ErrorCode, ...wording: Wording<Name>);
  constructor(code: ErrorCode, cause: Phrase);
  constructor(code: ErrorCode, cause: Key | Phrase, values?: object) {
    const root = causeOf(typeof cause === 'string' ? ({ key: cause, values } as Phrase) : cause);
    super(say(root));
    this.code = code;
    this.phrase = root;
  }

  toReply(): ErrorReply {
    return { error: { code: this.code, message: this.message, ...this.phrase } };
  }
}

export function valid<Value>(outcome: Outcome<Value>, code: ErrorCode = 'invalid_input'): Value {
  if (!outcome.ok) throw new Failure(code, outcome);
  return outcome.value;
}

export function found<Value>(value: Value | null | undefined, missing: Label): Value {
  if (value === null || value === undefined) throw new Failure('not_found', missing);
  return value;
}

/** Postgres refuses a NUL, and half of a surrogate pair, wherever they stand. */
function isText(value: unknown): boolean {
  if (typeof value === 'string') return value.search(NOT_TEXT) < 0;
  if (Array.isArray(value)) return value.every(isText);
  return typeof value !== 'object' || value === null || Object.entries(value).every(isText);
}

/** Every parameter, query, body, handshake and socket event passes here. */
export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown, part: string): z.output<Schema> {
  const misspelling = describeMisspelling(schema, input, part);
  if (misspelling) throw new Failure('invalid_input', misspelling);
  const result = schema.safeParse(input);
  if (!result.success) throw new Failure('invalid_input', describeIssue(result.error.issues[0]!, input, part));
  if (isText(result.data)) return result.data;
  throw new Failure('invalid_input', 'request.in', { place: part, fault: phrase('request.notText') });
}

function databaseAway(): Failure {
  return new Failure('unavailable', 'error.databaseAway');
}

const WARNING_INTERVAL = 10_000;
const warnedAt = new WeakMap<Logger, number>();

/** An outage fails every request, and a line for each would flood the log. */
function warnOfOutage(error: unknown, log: Logger): void {
  if (performance.now() - (warnedAt.get(log) ?? -Infinity) < WARNING_INTERVAL) return;
  warnedAt.set(log, performance.now());
  log.warn({ error }, 'The database is away');
}

/** What to tell the asker about any error. One that was not foreseen is logged, and its details are kept back. */
export function failureOf(error: unknown, log: Logger, about?: object): Failure {
  if (error instanceof Failure) return error as Failure;
  if (isDatabaseAway(error)) {
    warnOfOutage(error, log);
    return databaseAway();
  }
  log.error({ error, ...about }, 'Unexpected fault');
  return new Failure('internal', 'error.internal');
}
