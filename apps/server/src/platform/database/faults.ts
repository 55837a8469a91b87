const AWAY_CODES =
  /^(P1\d{3}|P2024|P2028|P2034|P2037|53300|ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/;
// The driver reports a lost connection in words only. 57P0x is Postgres stopping or starting; 40P01 is a deadlock.
// 53300 is too many connections, as the driver reports it when Prisma is not in between.
const AWAY_WORDS =
  /connection (terminated|error)|terminating connection|closed the connection|reach database|not queryable|timeout|timed out|database system is|57P0\d|40P01|deadlock/i;

/** Whether an error is the database's passing trouble, as opposed to a fault in a query. */
export function isDatabaseAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return AWAY_CODES.test(String((error as NodeJS.ErrnoException).code)) || AWAY_WORDS.test(error.message);
}
