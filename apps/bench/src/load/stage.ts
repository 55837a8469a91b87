import { startNode } from '@spinneret/system-tests/processes/node';
import { type Postgres, startPostgres } from '@spinneret/system-tests/processes/postgres';
import { type Echo, startEcho } from './echo.ts';
import type { Player } from './player.ts';

/** What a scenario runs on: a new Postgres with its default settings, and the built server. */
export interface Stage {
  url: string;
  databaseUrl: string;
  /** For a scenario that starts a node of its own. */
  nodeFlags: string[];
  serverPid: number;
  postgresPid: number;
  query: Postgres['query'];
  /** Stops the server, and starts a new process at the same address. */
  restart(): Promise<void>;
  startEcho(): Promise<Echo>;
  /** Sees to it that a player leaves at the end. */
  admit(arrival: Promise<Player>): Promise<Player>;
  atEnd(stop: () => unknown): void;
}

export async function withStage<Result>(
  nodeFlags: string[],
  run: (stage: Stage) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  const stops: (() => unknown)[] = [];
  try {
    const postgres = await startPostgres();
    stops.push(() => postgres.close());
    const node = await startNode({ DATABASE_URL: postgres.url, PREPARE_STATEMENTS: 'on', ...settings }, nodeFlags);
    stops.push(() => node.close());
    return await run({
      url: node.url,
      databaseUrl: postgres.url,
      nodeFlags,
      get serverPid() {
        return node.program.pid;
      },
      postgresPid: postgres.program.pid,
      query: (sql, values) => postgres.query(sql, values),
      restart: () => node.program.stop().then(() => node.program.start()),
      async startEcho() {
        const echo = await startEcho();
        stops.push(() => echo.stop());
        return echo;
      },
      async admit(arrival) {
        const player = await arrival;
        stops.push(() => player.leave());
        return player;
      },
      atEnd: (stop) => void stops.push(stop),
    });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
