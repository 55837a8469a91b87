// The way to the database for what every game does. Prisma spends several times as long on a statement as the driver.
import pg from 'pg';
import { isDatabaseAway } from './faults.ts';
import { Prisma } from './generated/client.ts';

type Statement = TemplateStringsArray | Prisma.Sql;

/** Runs plain SQL. Prisma's client and its transactions do too, so code that asks for no more works with either. */
export interface Queries {
  $queryRaw<Rows = unknown>(statement: Statement, ...values: unknown[]): Promise<Rows>;
  $executeRaw(statement: Statement, ...values: unknown[]): Promise<number>;
}

/** To avoid deadlock, take them in this order. */
export type Lock = [kind: 'race' | 'deal' | 'player' | 'puzzle' | 'milestones', id: string];

/** These two are read as Prisma reads them. The driver would take a time to be local, and leave a bigint as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));
types.setTypeParser(pg.types.builtins.INT8, BigInt);

/** Far more than the code has. It bounds what a statement whose text varies could cost. */
const MOST_PREPARED = 200;
const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
  if (names.size < MOST_PREPARED && !names.has(text)) names.set(text, `direct${names.size}`);
  return names.get(text);
}

function run(
  client: pg.Pool | pg.PoolClient,
  prepare: boolean,
  statement: Statement,
  given: unknown[],
): Promise<pg.QueryResult> {
  const { text, values } = 'text' in statement ? statement : Prisma.sql(statement, ...given);
  return client.query({
    name: prepare ? nameOf(text) : undefined,
    text,
    values: values.map((value) => (value instanceof Date ? value.toISOString() : value)),
    types,
  });
}

class Runner implements Queries {
  constructor(private readonly send: (statement: Statement, values: unknown[]) => Promise<pg.QueryResult>) {}

  async $queryRaw<Rows = unknown>(statement: Statement, ...values: unknown[]): Promise<Rows> {
    return (await this.send(statement, values)).rows as Rows;
  }

  async $executeRaw(statement: Statement, ...values: unknown[]): Promise<number> {
    return (await this.send(statement, values)).rowCount ?? 0;
  }
}

/** Sends statements straight to the driver. Behind a pooler, or on the embedded database, none can be prepared. */
export class Direct extends Runner {
  constructor(
    private readonly pool: pg.Pool,
    private readonly prepare = false,
  ) {
    super((statement, values) => run(pool, prepare, statement, values));
  }

  /** All or nothing, under these locks. They are taken in the message that begins the transaction. */
  async transaction<Value>(locks: Lock[], work: (queries: Queries) => Promise<Value>): Promise<Value> {
    const taken = locks.map(
      (lock) => `; SELECT pg_advisory_xact_lock(hashtextextended(${pg.escapeLiteral(lock.join(':'))}, 0))`,
    );
    const client = await this.pool.connect();
    try {
      await client.query(`BEGIN${taken.join('')}`);
      const value = await work(new Runner((statement, values) => run(client, this.prepare, statement, values)));
      await client.query('COMMIT');
      client.release();
      return value;
    } catch (error) {
      const broken = await client.query('ROLLBACK').then(
        () => isDatabaseAway(error),
        () => true,
      );
      // One that a failover has left with a read-only server would stay so.
      client.release(broken);
      throw error;
    }
  }
}
