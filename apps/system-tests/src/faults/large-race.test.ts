import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { MAX_RACERS, type Race } from '@spinneret/protocol';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Cluster, startCluster } from './testing/cluster.ts';
import { EASY, type Person, newPlayer, play, visit } from './testing/people.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.close());

/** Seats all but the host straight in the database, since joining is not what is tested. Gives their tokens. */
async function seatCrowd(raceId: string): Promise<string[]> {
  const tokens = Array.from({ length: MAX_RACERS - 1 }, (_, index) => `token-${index}`);
  await cluster.postgres.query(
    `WITH crowd AS (SELECT 'racer-' || seat AS id, * FROM unnest($2::text[]) WITH ORDINALITY AS given (hash, seat)),
      made AS (INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM crowd),
      known AS (INSERT INTO tokens (id, hash, player_id, created_at) SELECT id, hash, id, now() FROM crowd)
    INSERT INTO racers (race_id, seat, player_id) SELECT $1, seat + 1, id FROM crowd`,
    [raceId, tokens.map((token) => createHash('sha256').update(token).digest('base64url'))],
  );
  return tokens;
}

test('a race of a thousand loses no move and gives each place once, though a node is killed in play and at its end', async () => {
  const host = await newPlayer(cluster.url);
  const { id } = await host.api('POST /races', { body: { variant: EASY } });
  const people: Person[] = [];
  const told: Race['own'][] = [];
  const arrivals = [host.token, ...(await seatCrowd(id))];
  while (people.length < MAX_RACERS) {
    const group = arrivals.splice(0, 100).map((token) => visit(cluster.proxyUrl, token));
    await Promise.all(group.map(({ connection }) => connection.until(({ status }) => status === 'online')));
    people.push(...group);
  }
  for (const [index, { connection }] of people.entries()) {
    connection.listen(`race:${id}`, () => undefined);
    connection.onStandings((_topic, { own }) => (told[index] = own));
  }
  const allAreTold = (field: 'gameId' | 'place') =>
    expect.poll(() => told.filter((own) => own?.[field]).length, { timeout: 180_000 }).toBe(MAX_RACERS);

  await host.api('POST /races/:id/start', { params: { id }, body: {} });
  await allAreTold('gameId');
  const games = await Promise.all(people.map((person, index) => person.follow(told[index]!.gameId!)));
  const [first, second] = cluster.nodes.map(({ program }) => program);
  const playing = games.map((live) => play(live, ['deal', 'undo', 'redo']));
  await Promise.race(playing);
  await first!.stop('SIGKILL');
  await Promise.all([...playing, first!.start()]);

  // The time runs out now. Everyone is on the second node, which is killed as the first games end.
  await cluster.postgres.query(
    `WITH games AS (UPDATE games SET deadline = now() AT TIME ZONE 'UTC') UPDATE races SET time_limit = 0`,
  );
  while ((await cluster.postgres.query('SELECT FROM results LIMIT 1')).length === 0) await setTimeout(20);
  await second!.stop('SIGKILL');
  await allAreTold('place');

  const stored = await cluster.postgres.query<{ id: string; place: number; seq: number }>(
    'SELECT id, place, seq FROM racers JOIN games ON id = game_id JOIN results ON results.game_id = id ORDER BY place',
  );
  expect(stored.map(({ place, seq }) => [place, seq])).toEqual(people.map((_, index) => [index + 1, 3]));
  expect(told.filter((own) => stored[own!.place! - 1]!.id !== own!.gameId)).toEqual([]);
  expect(cluster.errors()).toEqual([]);
});
