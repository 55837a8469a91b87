/** The idempotency keys of the requests that failed on this page. On another page, asking again is a new wish. */
export const failedKeys = new Map<string, string>();
