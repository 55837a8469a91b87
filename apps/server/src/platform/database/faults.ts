import pg from 'pg';

/** For an error of the driver's own, such as a lost connection or a timeout, which comes with no code. */
export const CONNECTION_FAILED = 'ECONNFAILED';

/** Postgres's codes, Prisma's and Node's, whole or by their beginning. */
const AWAY = [
  '08', // A lost connection. PgBouncer answers 08P01 while Postgres is away.
  '25006', // Read-only, as during a failover.
  '40P01', // A deadlock.
  '53', // No room: a full disk, or too many connections.
  '57P0', // Stopping or starting.
  ...['25P03', '55P03', '57014'], // The time limits of a transaction, a lock and a statement.
  ...['P1', 'P2024', 'P2028', 'P2034', 'P2037', 'ConnectionClosed', 'DatabaseNotReachable', 'SocketTimeout'],
  ...['ECONN', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'ENOTFOUND', 'EAI_AGAIN'],
];

interface CodedError {
  code?: unknown;
  cause?: { kind?: unknown; originalCode?: unknown };
  meta?: { driverAdapterError?: CodedError };
}

/** Whether an error has a code with one of these beginnings. Prisma wraps the driver's once or twice. */
export function hasCode(error: unknown, beginnings: string[]): boolean {
  if (!(error instanceof Error)) return false;
  const { code, meta, cause: own } = error as CodedError;
  const cause = meta?.driverAdapterError?.cause ?? own;
  const codes = [code, cause?.kind, cause?.originalCode];
  return codes.some((each) => beginnings.some((beginning) => String(each).startsWith(beginning)));
}

/** Whether an error is the database's passing trouble, as opposed to a fault in a query. */
export function isDatabaseAway(error: unknown): boolean {
  return hasCode(error, AWAY);
}

/** It stands for each of a method's overloads, hence its type. */
function withCode(result: unknown): never {
  const addCode = (error: NodeJS.ErrnoException): never => {
    if (error.constructor === Error) error.code ??= CONNECTION_FAILED;
    throw error;
  };
  return (result instanceof Promise ? result.catch(addCode) : result) as never;
}

class Client extends pg.Client {
  override query(...given: unknown[]): never {
    return withCode(super.query(...(given as [string])));
  }
}

/** A pool whose errors all have a code, so that nothing has to read their words. */
export class Pool extends pg.Pool {
  constructor(config: pg.PoolConfig) {
    super({ ...config, Client });
  }

  override connect(...given: unknown[]): never {
    return withCode(super.connect(...(given as [])));
  }

  override query(...given: unknown[]): never {
    return withCode(super.query(...(given as [string])));
  }
}
