import { setTimeout } from 'node:timers/promises';
import { ApiError } from '@spinneret/client';
import { randomNumbers } from '@spinneret/solver/bench';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Cluster, startCluster } from './testing/cluster.ts';
import { faultsOf } from './testing/faults.ts';
import { EASY, newPlayer, patiently } from './testing/people.ts';

const SEED = Number(process.env.FAULT_SEED ?? 1);
/** An odd number, so that someone is always waiting and the pairs change. */
const PLAYERS = 9;

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.close());

type Player = Awaited<ReturnType<typeof newPlayer>>;

/** Deals once and resigns, unless the match has been stopped first, and waits for its end. */
async function playMatch({ id: playerId, api }: Player, id: string) {
  async function until(test: (status: string) => boolean) {
    for (;;) {
      const race = await patiently(() => api('GET /races/:id', { params: { id } }));
      if (test(race.status)) return race;
      await setTimeout(200);
    }
  }
  const { players } = await until((status) => status !== 'countdown');
  const params = { id: players.find(({ player }) => player.id === playerId)!.gameId! };
  try {
    for (const [index, action] of ['deal', 'resign'].entries()) {
      await patiently(() => api('POST /games/:id/actions', { params, body: { seq: index + 1, action } }));
    }
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'illegal_action') throw error;
  }
  await until((status) => status === 'finished');
}

test(`nobody is in two matches, and no rating moves twice, while nodes are killed (FAULT_SEED=${SEED})`, async () => {
  const random = randomNumbers(SEED);
  const told: { player_id: string; race_id: string }[] = [];
  let stopping = false;

  async function keepMatching() {
    const player = await newPlayer(cluster.url);
    const ask = () => patiently(() => player.api('POST /pairings', { body: { variant: EASY } }));
    for (let last = false; !last;) {
      await setTimeout(random() * 400);
      last = stopping;
      // A second tab asks at the same moment, and so through the other node.
      const answers = last
        ? [await patiently(() => player.api('DELETE /pairings'))]
        : await Promise.all([ask(), ask()]);
      const raceId = answers.find((answer) => answer.raceId)?.raceId;
      if (!raceId) continue;
      await playMatch(player, raceId);
      told.push({ player_id: player.id, race_id: raceId });
    }
  }

  const playing = Promise.all(Array.from({ length: PLAYERS }, keepMatching));
  async function playOn(after: string) {
    const goal = told.length + 2;
    const progress = expect.poll(() => told.length, { message: `Matches after: ${after}`, interval: 20 });
    await Promise.race([progress.toBeGreaterThan(goal), playing]);
  }
  try {
    // Each fault comes as some matches are ending and the next are being made.
    await playOn('the start');
    for (const [name, cause] of Object.entries(faultsOf(cluster, random))) {
      await cause();
      await playOn(name);
    }
  } finally {
    stopping = true;
  }
  await playing;

  const { query } = cluster.postgres;
  const seats = await query(`
    SELECT racers.player_id, racers.race_id, place, won, drawn, before, after, finished_at IS NOT NULL AS finished,
      created_at < lag(finished_at) OVER own AS overlaps
    FROM racers JOIN races ON races.id = race_id LEFT JOIN rating_changes USING (game_id)
    WINDOW own AS (PARTITION BY racers.player_id ORDER BY created_at) ORDER BY created_at`);
  expect(seats.filter(({ overlaps, finished }) => overlaps || !finished)).toEqual([]);
  expect(told).toHaveLength(seats.length);
  expect(told).toEqual(expect.arrayContaining(seats.map(({ player_id, race_id }) => ({ player_id, race_id }))));

  const expected = new Map<string, { player_id: string; rating: number; matches: number }>();
  for (const { player_id, race_id, place, won, drawn, before, after } of seats) {
    const level = seats.every((seat) => seat.race_id !== race_id || seat.place === 1);
    expect([won, drawn]).toEqual(place ? [place === 1 && !level, level] : [null, null]);
    if (!place) continue;
    const { rating = 1500, matches = 0 } = expected.get(player_id) ?? {};
    expect(before).toBe(rating);
    expected.set(player_id, { player_id, rating: after, matches: matches + 1 });
  }
  const ratings = await query('SELECT player_id, round(mean)::int AS rating, matches FROM ratings');
  expect(ratings).toHaveLength(PLAYERS);
  expect(ratings).toEqual(expect.arrayContaining([...expected.values()]));
  expect(cluster.errors()).toEqual([]);
  console.log(`${seats.length / 2} matches, ${seats.filter(({ place }) => place).length / 2} of them rated`);
});
