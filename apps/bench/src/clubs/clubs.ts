import { type Api, createApi } from '@spinneret/client';
import { MAX_MEMBERS, MAX_SEASON_ROUNDS } from '@spinneret/protocol';
import { type Figure, percentile } from '../load/figures.ts';
import { grantTokens } from '../load/returning.ts';
import type { Stage } from '../load/stage.ts';
import { processorTimeOf } from '../load/usage.ts';

const ROUNDS = 365;
const WARM_UP = 10;
const VISITS = 50;
const TARGET = 100;
const params = { id: 'club' };
const variant = 'spider-4';

/**
 * A year in which every member played every round, written straight into the tables. Seasons are as long as they can
 * be, and the present one is at its last round, so its table is the dearest there is. The page reads no log or cards.
 */
const HISTORY = `
  SET timezone = 'UTC'; SET session_replication_role = replica; SELECT setseed(0.5);
  INSERT INTO players (id, name, created_at)
  SELECT left(md5('member' || n), 16), 'Member ' || n, now() FROM generate_series(1, ${MAX_MEMBERS}) AS n;
  INSERT INTO clubs (id, name, code, created_at, season_length) VALUES ('club', 'Office', 'code', now(), ${MAX_SEASON_ROUNDS});
  INSERT INTO members (club_id, player_id, organiser, joined_at) SELECT 'club', id, true, now() FROM players WHERE NOT hidden;
  INSERT INTO deals (id, fingerprint, variant, start)
  SELECT 'round' || n, 'round' || n, '${variant}', '{}' FROM generate_series(1, ${ROUNDS}) AS n;
  INSERT INTO rounds (id, club_id, season_id, number, variant, deal_id, undo_allowed, hints_allowed, repeated, opened_at, closes_at)
  SELECT 'round' || n, 'club', 'season' || (${Math.ceil(ROUNDS / MAX_SEASON_ROUNDS)} - (${ROUNDS} - n) / ${MAX_SEASON_ROUNDS}), n,
    '${variant}', 'round' || n, true, true, true, opened, opened + interval '1 day'
  FROM generate_series(1, ${ROUNDS}) AS n, LATERAL (SELECT now() - interval '1 day' * (${ROUNDS} - n + 0.5)) AS times (opened);
  INSERT INTO seasons (id, club_id, number, complete)
  SELECT DISTINCT season_id, 'club', substr(season_id, 7)::int, true FROM rounds;
  INSERT INTO games (id, player_id, deal_id, variant, origin, ranked, began_at, seq, status, plays, undos, score,
    sets, hidden, turned, stock, deals_left, first_action_at, last_action_at, fast, copied)
  SELECT left(md5(rounds.id || player_id), 16), player_id, deal_id, variant, 'round', true, opened_at, 200, 'won', 200, 0,
    900 + random() * 300, 8, 0, 44, 0, 0, opened_at, opened_at + interval '20 minutes', false, false
  FROM rounds, members ORDER BY rounds.number;
  INSERT INTO results (game_id, status, score, no_undo_win, duration, ended_at)
  SELECT id, status, score, true, 1200000, last_action_at FROM games;
  INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
  SELECT 'round/' || deal_id, player_id, -sets, -score, 1200000, last_action_at, id FROM games;
  INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
  SELECT '${variant}/' || current_date || '/daily', player_id, first, second, third, achieved_at, game_id
  FROM standings WHERE board = 'round/round${ROUNDS}'`;

/** Times the reads of a club's page over HTTP, in the page's own order, for one member after another. */
export async function measureClub(stage: Stage): Promise<Figure[]> {
  const { url, query, serverPid, postgresPid } = stage;
  await query(HISTORY);
  const members = await query<{ id: string }>('SELECT player_id AS id FROM members LIMIT $1', [WARM_UP + VISITS]);
  const tokens = members.map(({ id }) => id);
  await grantTokens(stage, tokens);
  await query('ANALYZE');
  // The first read has the server end the past seasons, as it would have done through the year.
  await createApi({ url, token: tokens[0] })('GET /clubs/:id/seasons', { params });
  await query('VACUUM ANALYZE');

  const date = new Date().toISOString().slice(0, 10);
  async function visit(api: Api): Promise<void> {
    const [{ present }] = await Promise.all([
      api('GET /clubs/:id/seasons', { params }),
      api('GET /clubs/:id', { params }),
      api('GET /clubs/:id/rounds', { params }),
      api('GET /clubs/:id/activity', { params }).then(() =>
        api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query: { club: params.id } }),
      ),
    ]);
    if (present?.table.length !== MAX_MEMBERS || present.rounds.length !== MAX_SEASON_ROUNDS) {
      throw new Error("The season's table is not whole.");
    }
  }

  for (const token of tokens.slice(0, WARM_UP)) await visit(createApi({ url, token }));
  const [serverBefore, postgresBefore] = [processorTimeOf(serverPid), processorTimeOf(postgresPid)];
  const times: number[] = [];
  for (const token of tokens.slice(WARM_UP)) {
    const start = performance.now();
    await visit(createApi({ url, token }));
    times.push(performance.now() - start);
  }
  const spent = (pid: number, before: number): number => (processorTimeOf(pid) - before) / 1000 / VISITS;
  return [
    { measure: 'Games in its rounds', value: ROUNDS * MAX_MEMBERS, unit: '' },
    { measure: "All the reads of the club's page: median", value: percentile(times, 0.5), unit: 'ms' },
    {
      measure: "All the reads of the club's page: 95th percentile",
      value: percentile(times, 0.95),
      unit: 'ms',
      atMost: TARGET,
    },
    { measure: "The server's CPU for them", value: spent(serverPid, serverBefore), unit: 'ms' },
    { measure: "Postgres's CPU for them", value: spent(postgresPid, postgresBefore), unit: 'ms' },
  ];
}
