const AWAY_CODES = /^(P1\d{3}|P2024|P2028|P2034|P2037|ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/;

export const READ_ONLY = '25006';

/** Postgres's own codes, whole or by their beginning. */
const AWAY_STATES = [
  '08', // A lost connection. PgBouncer answers 08P01 while Postgres is away.
  READ_ONLY, // As during a failover.
  '40P01', // A deadlock.
  '53', // No room: a full disk, or too many connections.
  '57P0', // Stopping or starting.
];

// The driver reports a lost connection in words only.
const AWAY_WORDS =
  /connection (terminated|error)|terminating connection|closed the connection|reach database|not queryable|timeout|timed out|database system is|deadlock/i;

interface AdapterError {
  cause?: { originalCode?: string };
}

/** Postgres's code for an error. Prisma wraps it once or twice, depending on the call. */
function stateOf(error: AdapterError & { code?: unknown; meta?: { driverAdapterError?: AdapterError } }): string {
  return (error.meta?.driverAdapterError ?? error).cause?.originalCode ?? String(error.code);
}

/** Whether an error is the database's passing trouble, as opposed to a fault in a query. */
export function isDatabaseAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const state = stateOf(error as AdapterError);
  return (
    AWAY_STATES.some((beginning) => state.startsWith(beginning)) ||
    AWAY_CODES.test(String((error as NodeJS.ErrnoException).code)) ||
    AWAY_WORDS.test(error.message)
  );
}
