// A service's past, written straight into its tables: playing a million games would take hours.
// The boards read no log and no cards, so these games have neither.
import { setTimeout } from 'node:timers/promises';
import { DAILY_VARIANT_IDS } from '@spinneret/engine';
import type { Stage } from '../load/stage.ts';

export const GAMES_A_PLAYER = 10;
const DAYS = 56;

/** Of twenty games, nine are of the first variant. That makes its boards the largest. */
const VARIANT_SHARES = [9, 4, 3, 1, 1, 1, 1];

const playerIdOf = (number: string): string => `left(md5('player' || ${number}), 16)`;

const players = (count: number): string => `
  INSERT INTO players (id, name, created_at)
  SELECT ${playerIdOf('n')}, 'Player ' || n, now() FROM generate_series(0, ${count - 1}) AS n`;

const deals = `
  WITH made AS (
    INSERT INTO deals (id, fingerprint, variant, start)
    SELECT variant || day, variant || day, variant, '{}'
    FROM unnest('{${DAILY_VARIANT_IDS.join()}}'::text[]) AS variant,
      (SELECT (current_date - n)::text FROM generate_series(0, ${DAYS}) AS n UNION SELECT '') AS days (day)
    RETURNING id, variant
  )
  INSERT INTO dailies (date, variant, deal_id) SELECT right(id, 10), variant, id FROM made WHERE id <> variant`;

/**
 * A few play a great deal and most play little. A third of games are dailies, half are won, a third have no undo.
 * One in twenty is marked, and half have no hint.
 */
function games(count: number, playerCount: number): string {
  const variants = DAILY_VARIANT_IDS.flatMap((id, index) => Array<string>(VARIANT_SHARES[index] ?? 1).fill(id));
  return `
    WITH drawn AS MATERIALIZED (
      SELECT left(md5('game' || n), 16) AS id,
        ${playerIdOf(`floor(${playerCount} * random() ^ 2)`)} AS player_id,
        ('{${variants.join()}}'::text[])[1 + floor(random() * ${variants.length})] AS variant,
        current_date + 1 - interval '${DAYS} days' * (n::float8 / ${count}) AS ended,
        random() < 1 / 3.0 AS daily, random() < 0.5 AS won,
        CASE WHEN random() < 1 / 3.0 THEN 0 ELSE ceil(random() * 30) END AS undos,
        floor(100 + random() * 150) AS plays, floor(random() * 8) AS sets,
        interval '1 millisecond' * floor(180000 + random() * 1200000) AS duration
      FROM generate_series(${count}, 1, -1) AS n
    )
    INSERT INTO games (id, player_id, deal_id, variant, origin, ranked, began_at, seq, status, plays, undos, score,
      sets, hidden, turned, stock, deals_left, first_action_at, last_action_at, hints, fast, copied)
    SELECT id, player_id, variant || CASE WHEN daily THEN ended::date::text ELSE '' END, variant,
      CASE WHEN daily THEN 'daily' ELSE 'new' END, true, ended - duration, plays + undos,
      CASE WHEN won THEN 'won' ELSE 'resigned' END::game_status, plays, undos,
      500 - plays - undos + 100 * CASE WHEN won THEN 8 ELSE sets END, CASE WHEN won THEN 8 ELSE sets END,
      0, CASE WHEN won THEN 44 ELSE 5 * sets END, 0, 0, ended - duration, ended,
      CASE WHEN random() < 0.5 THEN 0 ELSE 3 END, random() < 0.05, false
    FROM drawn`;
}

const results = `
  INSERT INTO results (game_id, status, score, no_undo_win, duration, ended_at)
  SELECT id, status, score, status = 'won' AND undos = 0,
    extract(epoch FROM last_action_at - first_action_at) * 1000, last_action_at
  FROM games`;

/** The rows that the server writes as games end. They lie player by player, so each board is spread over the table. */
const standings = `
  WITH ended AS (
    SELECT games.*, duration, ended_at, undone || among AS suffix
    FROM games JOIN results ON game_id = id,
      unnest(CASE WHEN no_undo_win THEN '{"",/no-undo}' ELSE '{""}' END::text[]) AS undone,
      unnest(CASE WHEN fast THEN '{""}' WHEN hints > 0 THEN '{"",/people}' ELSE '{"",/people,/unaided}' END::text[]) AS among
  ), claims AS (
    SELECT player_id, variant || '/' || right(deal_id, 10) || '/daily' || suffix AS board, false AS counted,
      -sets AS first, CASE WHEN status = 'won' THEN -score ELSE -turned END AS second,
      CASE WHEN status = 'won' THEN duration ELSE -score END AS third, ended_at, id
    FROM ended WHERE origin = 'daily'
    UNION ALL
    SELECT player_id, variant || '/' || period || '/' || measure || suffix, measure = 'wins', first, second, 0, ended_at, id
    FROM ended, unnest(ARRAY['all', date_trunc('week', ended_at)::date::text]) AS period,
      LATERAL (VALUES ('score', -score, duration), ('time', duration, -score), ('wins', -extract(epoch FROM ended_at), 0))
        AS measures (measure, first, second)
    WHERE status = 'won'
  )
  INSERT INTO standings (player_id, board, first, second, third, achieved_at, game_id)
  SELECT player_id, board, CASE WHEN counted THEN -games ELSE first END, second, third, ended_at, id
  FROM (
    SELECT *, row_number() OVER own AS place, count(*) OVER own AS games FROM claims
    WINDOW own AS (PARTITION BY player_id, board ORDER BY first, second, third
      ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  ) AS ordered WHERE place = 1`;

/** One race of four for each five players. */
const races = (playerCount: number): string => `
  WITH held AS (
    INSERT INTO races (id, series_id, variant, time_limit, undo_allowed, spectators, created_at, starts_at, finished_at)
    SELECT 'race' || n, 'race' || n, '${DAILY_VARIANT_IDS[0]}', 600, true, 'tables', now(), now(), now()
    FROM generate_series(0, ${playerCount / 5 - 1}) AS n
  )
  INSERT INTO racers (race_id, seat, player_id, game_id, place)
  SELECT 'race' || (n / 4), n % 4, player_id, id, n % 4 + 1
  FROM (SELECT id, player_id, row_number() OVER (ORDER BY number) - 1 AS n FROM games) AS raced
  WHERE n < ${(4 * playerCount) / 5}`;

/** Rows that are loaded with the triggers off have left no changes, so this asks the server for its surveys. */
const surveysDue = `
  INSERT INTO standing_changes (board, change, first, second, third, achieved_at, game_id)
  SELECT board, 0, 0, 0, 0, 'epoch', '' FROM standings GROUP BY board`;

/** Gives the longest boards nearly as many changes as would have them surveyed again. Each pair cancels out. */
const changesSinceSurvey = `
  INSERT INTO standing_changes (board, change, first, second, third, achieved_at, game_id)
  SELECT board, change, first, second, third, achieved_at, game_id
  FROM (SELECT board FROM milestones GROUP BY board ORDER BY count(*) DESC LIMIT 100) AS surveyed CROSS JOIN LATERAL (
    SELECT first, second, third, achieved_at, game_id FROM standings WHERE board = surveyed.board
    ORDER BY first LIMIT 249
  ) AS changed, unnest('{-1,1}'::int[]) AS change`;

/**
 * An index alone cannot answer for a page that has changed since the last vacuum. This changes the latest rows,
 * nearly as many as would set autovacuum off, so the table is as stale as it ever gets.
 */
const recentChanges = `
  UPDATE standings SET achieved_at = achieved_at + interval '1 millisecond' WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM standings ORDER BY achieved_at DESC LIMIT (
      SELECT 0.95 * reltuples * coalesce(option_value, current_setting('autovacuum_vacuum_scale_factor'))::float8
      FROM pg_class LEFT JOIN pg_options_to_table(reloptions) ON option_name = 'autovacuum_vacuum_scale_factor'
      WHERE relname = 'standings')))`;

export async function populate({ query }: Stage, gameCount: number): Promise<void> {
  const playerCount = gameCount / GAMES_A_PLAYER;
  const indexes = await query<{ name: string; definition: string }>(`
    SELECT indexname AS name, indexdef AS definition FROM pg_indexes
    WHERE tablename IN ('games', 'standings') AND indexname NOT LIKE '%pkey'`);
  // For a quick load, foreign keys go unchecked and indexes are made afterwards, as full as use would leave them.
  await query(
    [
      `SET timezone = 'UTC'; SET session_replication_role = replica; SET jit = off`,
      `SET work_mem = '256MB'; SET maintenance_work_mem = '512MB'; SELECT setseed(0.5)`,
      ...indexes.map(({ name }) => `DROP INDEX ${name}`),
      players(playerCount),
      deals,
      games(gameCount, playerCount),
      results,
      standings,
      races(playerCount),
      ...indexes.map(({ definition }) => `${definition} WITH (fillfactor = 70)`),
    ].join(';'),
  );
  await query('VACUUM ANALYZE');
  await query(`${recentChanges}; ${surveysDue}`);
  while ((await query('SELECT FROM standing_changes WHERE change = 0 LIMIT 1')).length > 0) await setTimeout(1000);
  await query(changesSinceSurvey);
  await query('VACUUM ANALYZE milestones, standing_changes');
  await query('CHECKPOINT');
}
