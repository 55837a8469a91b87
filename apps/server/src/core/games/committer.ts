import { Batches, GATHERING_TIME } from '../../platform/batches.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Head } from './rows.ts';

/** One action, with the head that it leads to. */
export interface ActionWrite {
  id: string;
  action: string;
  /** Milliseconds since 1970. */
  time: number;
  head: Head;
  /** False takes the game's rank away. */
  keepsRank: boolean;
}

/** Cheaper than JSON at both ends. The server makes every field, and none holds a space or a semicolon. */
function lineOf({ id, action, time, keepsRank, head }: ActionWrite): string {
  const { seq, status, plays, undos, score, sets, hidden, turned, stock, dealsLeft } = head;
  const progress = `${score} ${sets} ${hidden} ${turned} ${stock} ${dealsLeft}`;
  return `${id} ${action} ${time} ${keepsRank} ${seq} ${status} ${plays} ${undos} ${progress}`;
}

/**
 * Stores at most one action for each game, in one statement, and names the games that did not take theirs.
 * An action is stored only if it moved its game's head, so a stale node stores nothing and sinks no other game.
 */
function storeActions(queries: Queries, writes: ActionWrite[]): Promise<{ id: string }[]> {
  // Two things keep the planner from reading every game in progress: it expects few rows from `unnest`,
  // and the status is compared in a way that no index serves.
  return queries.$queryRaw`
    WITH sent AS (
      SELECT field[1] AS id, field[2] AS action, to_timestamp(field[3]::float8 / 1000) AT TIME ZONE 'UTC' AS at,
        field[4]::boolean AS keeps_rank, field[5]::int AS seq, field[6]::game_status AS status,
        field[7]::int AS plays, field[8]::int AS undos, field[9]::int AS score, field[10]::int AS sets,
        field[11]::int AS hidden, field[12]::int AS turned, field[13]::int AS stock, field[14]::int AS deals_left
      FROM unnest(string_to_array(${writes.map(lineOf).join(';')}, ';')) AS line, string_to_array(line, ' ') AS field
    ), advanced AS (
      UPDATE games SET
        seq = sent.seq, status = sent.status, plays = sent.plays, undos = sent.undos, score = sent.score,
        sets = sent.sets, hidden = sent.hidden, turned = sent.turned, stock = sent.stock, deals_left = sent.deals_left,
        ranked = games.ranked AND sent.keeps_rank,
        first_action_at = coalesce(games.first_action_at, sent.at), last_action_at = sent.at
      FROM sent
      WHERE games.id = sent.id AND games.seq = sent.seq - 1 AND games.status IS NOT DISTINCT FROM 'playing'
      RETURNING games.id, games.seq, sent.action, sent.at
    ), stored AS (
      INSERT INTO actions (game_id, seq, action, at) SELECT * FROM advanced
    )
    SELECT id FROM sent EXCEPT ALL SELECT id FROM advanced`;
}

/** Commits the waiting actions of all games together. */
export class Committer {
  private readonly batches = new Batches((writes: ActionWrite[]) => this.store(writes), { gatherFor: GATHERING_TIME });

  constructor(
    private readonly queries: Queries,
    private readonly onCommit?: (actions: number, seconds: number) => void,
  ) {}

  /** Resolves to false if the game's head was not where the action expects it. */
  commit(write: ActionWrite): Promise<boolean> {
    return this.batches.ask(write);
  }

  private async store(writes: ActionWrite[]): Promise<boolean[]> {
    const began = performance.now();
    const refused = new Set((await storeActions(this.queries, writes)).map(({ id }) => id));
    this.onCommit?.(writes.length - refused.size, (performance.now() - began) / 1000);
    return writes.map(({ id }) => !refused.has(id));
  }
}
