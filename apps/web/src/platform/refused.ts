import { ApiError } from '@spinneret/client';
import { ERROR_STATUS } from '@spinneret/protocol/constants';

/** A clash with another request, and a limit on pace, both pass. */
const PASSING: readonly number[] = [ERROR_STATUS.conflict, ERROR_STATUS.too_fast];

/** Whether no answer came at all. */
export function isUnreachable(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'offline';
}

/** Whether the server has said no to the request itself, so that sending it again is of no use. */
export function isRefused(error: unknown): boolean {
  if (!(error instanceof ApiError) || !Object.hasOwn(ERROR_STATUS, error.code)) return false;
  // By its code, since a socket's error has no status, and a proxy's status says nothing of the request.
  const status = ERROR_STATUS[error.code as keyof typeof ERROR_STATUS];
  return status < ERROR_STATUS.internal && !PASSING.includes(status);
}
