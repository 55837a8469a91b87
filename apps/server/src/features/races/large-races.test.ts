import { MAX_RACERS, RACE_PAGE_SIZE, type Race } from '@spinneret/protocol';
import { expect, it, vi } from 'vitest';
import { DAWDLE, WIN, play, stockDeal, variant } from '../../testing/games.ts';
import { fillRace } from '../../testing/races.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const press = (who: Someone, what: 'players' | 'start' | 'leave' | 'rematch', { id }: { id: string }) =>
  who.api(`POST /races/:id/${what}`, { params: { id }, body: {} });
const look = (who: Someone, { id }: { id: string }, page?: number) =>
  who.api('GET /races/:id', { params: { id }, query: { page } });
const ranksOf = (racers: Race['players']) => racers.map(({ rank }) => rank);
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

/** The host has the first seat, and the guest the middle one. */
async function lobbyOf(total: number) {
  const [host, guest] = [await server.player(), await server.player('=Guest')];
  const race = await host.api('POST /races', { body: { variant } });
  await fillRace(server, race, total / 2 - 2);
  await press(guest, 'players', race);
  await fillRace(server, race, total / 2);
  return { host, guest, race };
}

async function start(host: Someone, race: Race) {
  stockDeal(server);
  const started = await press(host, 'start', race);
  server.now = started.startsAt;
  return started;
}

it('reads a lobby whole up to fifty, and past that by pages, with the asker and their neighbours', async () => {
  const { host, guest, race } = await lobbyOf(RACE_PAGE_SIZE);
  const whole = await look(guest, race);
  expect(whole).toMatchObject({ total: 50, own: { rank: 25, player: { id: guest.id } }, near: [] });
  expect(whole.players).toHaveLength(50);

  await fillRace(server, race, 3);
  const last = await look(guest, race, 2);
  expect([last.total, ranksOf(last.players), ranksOf(last.near)]).toEqual([53, [51, 52, 53], [23, 24, 25, 26, 27]]);
  expect(ranksOf((await look(host, race)).near)).toEqual([49, 50, 51, 52, 53]);
  expect(await look(server.stranger, race, 3)).toMatchObject({ players: [], own: null, hostId: host.id });
  await expect(look(guest, race, 0)).rejects.toEqual(refusedWith(400));
  // Nothing that was read before is taken on trust.
  await guest.api('PATCH /me', { body: { name: 'Bo' } });
  expect((await look(host, race)).players[24].player.name).toBe('Bo');
});

it('sends each listener their own part of a large race, and has them read it only when its stage changes', async () => {
  const { host, guest, race } = await lobbyOf(60);
  const { ask, events } = await server.socket(guest);
  const sent = () => events.findLast(([name]) => name === 'standings')?.[2] as Race;
  const others = () => events.filter(([name]) => name !== 'standings').map(([name]) => name);
  await ask('subscribe', `race:${race.id}`);
  await soon(() => sent()?.total).toBe(60);
  expect([ranksOf(sent().players), ranksOf(sent().near)]).toEqual([
    [1, 2, 3, 4, 5],
    [28, 29, 30, 31, 32],
  ]);

  events.length = 0;
  await press(await server.player(), 'players', race);
  await soon(() => sent()?.total).toBe(61);
  expect(others()).toEqual([]);

  await start(host, race);
  await soon(() => sent().own.gameId).toBeTruthy();
  await play(guest, { id: sent().own.gameId }, ...WIN);
  await play(host, { id: (await look(host, race)).own.gameId }, WIN[0]);
  await soon(() => sent().players[1].player.id).toBe(host.id);
  expect(sent()).toMatchObject({ own: { rank: 1, place: 1 }, counts: { playing: 60, present: 1 } });
  expect(others()).toEqual(['changed']);
});

it('tells of each change again once a race is down to fifty', async () => {
  const { host, race } = await lobbyOf(RACE_PAGE_SIZE);
  const last = await server.player();
  await press(last, 'players', race);
  const { ask, events } = await server.socket();
  await ask('subscribe', `race:${race.id}`);
  await soon(() => events.at(-1)?.[0]).toBe('standings');
  await press(last, 'leave', race);
  await soon(() => events.at(-1)[0]).toBe('changed');
  events.length = 0;
  await host.api('PATCH /me', { body: { name: 'Ann' } });
  await soon(() => events[0]?.[0]).toBe('changed');
});

it('starts a thousand, and places them at the time limit in a few transactions', async () => {
  const { host, guest, race } = await lobbyOf(MAX_RACERS);
  const { deadline } = await start(host, race);
  const results = () => fetch(`${server.url}/api/v1/races/${race.id}/results.csv?lang=de`);
  await play(guest, { id: (await look(guest, race)).own.gameId }, WIN[0]);
  await play(host, { id: (await look(host, race)).own.gameId }, ...DAWDLE);
  expect((await results()).status).toBe(409);

  const transactions = vi.spyOn(server.services.direct, 'transaction');
  server.now = deadline;
  const [finished] = await Promise.all([look(guest, race), look(host, race), server.runJobs()]);
  expect(transactions.mock.calls.length).toBeLessThan(10);
  transactions.mockRestore();
  expect(finished).toMatchObject({ status: 'finished', own: { place: 1, game: { status: 'expired' } } });
  const { database } = server.services;
  const where = { game: { entrant: { contestId: race.id } } };
  expect(await database.result.count({ where })).toBe(MAX_RACERS);

  const bytes = Buffer.from(await (await results()).arrayBuffer());
  const [head, ...rows] = bytes.toString().trimEnd().split('\n');
  expect(head).toMatch(/^\ufeffPlatz,Name,/);
  expect(rows[0]).toMatch(new RegExp(`^1,'=Guest,[^,]+,1200,5,1,999,http.+/game/${finished.own.gameId}$`));
  expect(rows.map((row) => parseInt(row))).toEqual(Array.from({ length: MAX_RACERS }, (_, index) => index + 1));

  // Their marks are worked out afterwards, a batch at a time. The first may hold games of the races above.
  await server.runJobs();
  await server.runJobs();
  expect(await database.game.count({ where: { ...where.game, copied: false } })).toBeGreaterThanOrEqual(100);
  await database.job.deleteMany();
});
