import { formatAction, parseRecord, progressOf, replayRecord, unwrap, viewOf } from '@spinneret/engine';
import { MAX_ACTIONS } from '@spinneret/protocol';
import { Direct, readLog } from '@spinneret/server';
import { randomNumbers } from '@spinneret/solver/bench';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Cluster, startCluster } from './testing/cluster.ts';
import { Crowd } from './testing/crowd.ts';
import { faultsOf } from './testing/faults.ts';

const SEED = Number(process.env.FAULT_SEED ?? 1);
const SOLO_PLAYERS = 14;
const ACTIONS_BETWEEN_FAULTS = 900;

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.close());

async function storedGames() {
  const pool = new pg.Pool({ connectionString: cluster.postgres.url });
  onTestFinished(() => pool.end());
  const direct = new Direct(pool);
  const rows = await direct.$queryRaw<object[]>`
    SELECT games.*, deals.start, to_json(results) AS result,
      ARRAY(SELECT seq FROM actions WHERE game_id = games.id ORDER BY seq) AS numbers,
      EXISTS (SELECT FROM packed_logs WHERE game_id = games.id) AS packed
    FROM games JOIN deals ON deals.id = deal_id LEFT JOIN results ON game_id = games.id`;
  const logOf = async ({ id, began_at }) =>
    (await readLog(direct, id, MAX_ACTIONS)).map(({ action, at }) => ({
      action: formatAction(action),
      at: at - began_at,
    }));
  return Promise.all(rows.map(async (row) => ({ ...row, log: await logOf(row) })));
}

test(`no move is lost or doubled while everything fails (FAULT_SEED=${SEED})`, async () => {
  const random = randomNumbers(SEED);
  const crowd = new Crowd(cluster);
  const playing = Promise.all([
    ...Array.from({ length: SOLO_PLAYERS }, (_, index) => crowd.playAlone(100 * SEED + index)),
    crowd.race(100 * SEED + SOLO_PLAYERS),
  ]);
  const schedule = Object.entries(faultsOf(cluster, random))
    .map((fault) => ({ fault, place: random() }))
    .sort((a, b) => a.place - b.place);
  async function playOn(after: string) {
    const goal = crowd.acknowledged + ACTIONS_BETWEEN_FAULTS;
    const progress = expect.poll(() => crowd.acknowledged, { message: `Play after: ${after}` }).toBeGreaterThan(goal);
    await Promise.race([progress, playing]);
  }
  try {
    await playOn('the start');
    for (const [name, cause] of schedule.map(({ fault }) => fault)) {
      await cause();
      await playOn(name);
    }
  } finally {
    crowd.stopping = true;
  }
  await playing;

  const stored = await storedGames();
  for (const row of stored) {
    const { variant, start, log, result } = row;
    const actions = log.map(({ action }) => action);
    const game = unwrap(replayRecord(unwrap(parseRecord({ variant, start, actions }))));
    const { seq, status, plays, undos } = game;
    const { dealsLeft, ...progress } = progressOf(game);
    expect(row.numbers).toEqual(Array.from({ length: row.packed ? 0 : seq }, (_, index) => index + 1));
    expect(row).toMatchObject({ seq, status, plays, undos, deals_left: dealsLeft, ...progress });
    const duration = log.at(-1)?.at - log[0]?.at;
    const ending = {
      game_id: row.id,
      status,
      score: progress.score,
      no_undo_win: status === 'won' && !undos,
      duration,
    };
    expect(result).toEqual(status === 'playing' ? null : expect.objectContaining(ending));

    // A game whose making was never answered has no witness, and nobody played it.
    const witnessed = crowd.games.find(({ id }) => id === row.id);
    expect(actions).toEqual(witnessed?.made ?? []);
    if (!witnessed) continue;
    expect(witnessed.acknowledged).toMatchObject(log.map(({ action, at }) => ({ action, at })));
    for (const shown of [witnessed.player, witnessed.watcher]) {
      expect(viewOf(shown.game!.table)).toEqual(viewOf(game.table));
      expect(shown.details).toMatchObject({ seq, status });
      expect(shown.log!.entries).toEqual(witnessed.acknowledged);
      expect(shown.takenBack).toBeNull();
    }
  }
  expect(stored.filter(({ packed }) => packed)).not.toEqual([]);
  expect(crowd.acknowledged).toBe(stored.reduce((sum, { seq }) => sum + seq, 0));
  expect(crowd.acknowledged).toBeGreaterThanOrEqual(10_000);

  const { query } = cluster.postgres;
  const wins = await query(`
    SELECT player_id, count(*)::int AS wins FROM games WHERE ranked AND status = 'won' GROUP BY 1 ORDER BY 1`);
  expect(wins).not.toEqual([]);
  expect(
    await query(`SELECT player_id, -first::int AS wins FROM standings WHERE board LIKE '%/all/wins' ORDER BY 1`),
  ).toEqual(wins);
  const races = await query(`
    SELECT finished_at IS NOT NULL AS finished, array_agg(place ORDER BY seat) AS places
    FROM races JOIN racers ON race_id = races.id JOIN games ON games.id = game_id
    GROUP BY races.id HAVING bool_and(status <> 'playing')`);
  for (const race of races) expect(race).toEqual({ finished: true, places: [2, 1] });
  expect(cluster.errors()).toEqual([]);
  console.log(
    `${crowd.acknowledged} actions, ${crowd.games.length} games, ${races.length} races, ${schedule.length} faults`,
  );
});
