import { type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** A database error carries the failed row, which may hold a seed or a token's hash: only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { name: error.name, code: (error as NodeJS.ErrnoException).code, message: error.message, stack: error.stack };
}

export function createLog(level: Settings['LOG_LEVEL']): Logger {
  return pino({ level, serializers: { error: describeError, err: describeError } });
}
