import type { Outcome } from '@spinneret/engine';
import type { ErrorCode, ErrorReply } from '@spinneret/protocol';
import { say } from '@spinneret/words/english';
import type { Logger } from 'pino';
import type { z } from 'zod';
import { isDatabaseAway } from './database/faults.ts';

/** A refusal whose message is meant for the asker. */
export class Failure extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  toReply(): ErrorReply {
    return { error: { code: this.code, message: this.message } };
  }
}

export function valid<Value>(outcome: Outcome<Value>, code: ErrorCode = 'invalid_input'): Value {
  if (!outcome.ok) throw new Failure(code, say(outcome));
  return outcome.value;
}

export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Failure('not_found', `There is no such ${what}.`);
  return value;
}

export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown, part: string): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = [part, ...(issue?.path ?? [])].join('.');
  throw new Failure('invalid_input', `In ${place}: ${issue?.message.replace(/\.?$/, '.')}`);
}

function databaseAway(): Failure {
  return new Failure('unavailable', 'The database is away or too busy to save anything. Trying again will do no harm.');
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
export function failureOf(error: unknown, log: Logger): Failure {
  if (error instanceof Failure) return error;
  if (isDatabaseAway(error)) {
    warnOfOutage(error, log);
    return databaseAway();
  }
  log.error({ error }, 'Unexpected fault');
  return new Failure('internal', 'Something went wrong on the server.');
}
