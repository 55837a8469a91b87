import { beforeEach, expect, it } from 'vitest';
import { DAWDLE, WIN, newGame, play, read, stockDeal, variant } from '../../testing/games.ts';
import { ask, beat, runMatch } from '../../testing/matches.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { PLACE_KEPT } from './queue.ts';

const server = useServer();
const players = (count: number) => Promise.all(Array.from({ length: count }, () => server.player()));
const racersOf = async (id: string) =>
  (await server.stranger.api('GET /races/:id', { params: { id } })).players.map(({ player }) => player.id);

// Whoever an earlier test left waiting has gone.
beforeEach(() => void (server.now += PLACE_KEPT));

it('gives two who ask the same race, through a restart, and gives it again until it has finished', async () => {
  const [ann, bob, cy] = await players(3);
  expect([await ask(ann), await ask(ann)]).toEqual([null, null]);
  expect(await cy.api('POST /pairings', { body: { variant: 'spider-1' } })).toEqual({ raceId: null });
  await server.restart();
  stockDeal(server);
  const id = await ask(bob);
  expect([await ask(ann), await ask(bob)]).toEqual([id, id]);
  expect(await ann.api('POST /pairings', { body: { variant: 'spider-1' } })).toEqual({ raceId: id });
  expect(await ann.api('DELETE /pairings')).toEqual({ raceId: id });
  const race = await cy.api('GET /races/:id', { params: { id } });
  expect(race).toMatchObject({ status: 'countdown', rated: true, code: null });
  server.now = race.deadline;
  expect(await ask(ann)).toBeNull();
});

it('puts each of a rush into one match', async () => {
  const crowd = await players(8);
  for (let deals = 0; deals < 4; deals++) stockDeal(server);
  await Promise.all([...crowd, ...crowd].map((who) => ask(who)));
  const ids = await Promise.all(crowd.map((who) => ask(who)));
  const seated = await Promise.all([...new Set(ids)].map(racersOf));
  expect(seated.map(({ length }) => length)).toEqual([2, 2, 2, 2]);
  expect(await server.services.database.entrant.count({ where: { playerId: { in: crowd.map(({ id }) => id) } } })).toBe(
    8,
  );
});

it('pairs nobody who has left, stopped asking or been deleted, and no program with a person', async () => {
  const [silent, leaver, deleted, person, program, another] = await players(6);
  await ask(silent);
  server.now += PLACE_KEPT;
  expect(await ask(leaver)).toBeNull();
  await leaver.api('DELETE /pairings');
  expect(await ask(deleted)).toBeNull();
  await deleted.api('DELETE /me');
  expect(await ask(person)).toBeNull();
  for (const who of [program, another]) await who.api('PATCH /me', { body: { program: true } });
  expect(await ask(program)).toBeNull();
  expect((await silent.api('GET /pairings')).waiting).toMatchObject([{ variant, player: { id: person.id } }]);
  await person.api('PATCH /me', { body: { private: true } });
  expect((await silent.api('GET /pairings')).waiting).toMatchObject([{ player: null }]);
  stockDeal(server);
  expect(await racersOf(await ask(another))).toEqual([program.id, another.id]);
});

it('takes the nearest in rating before the one who has waited longest', async () => {
  const [strong, weak, alsoStrong, alsoWeak] = await players(4);
  await beat(server, strong, weak);
  await beat(server, alsoStrong, alsoWeak);
  const data = [weak, strong].map(({ id }, index) => {
    return { playerId: id, variant, since: new Date(server.now + index - 2), askedAt: new Date(server.now) };
  });
  await server.services.database.seeker.createMany({ data });
  stockDeal(server);
  expect(await racersOf(await ask(alsoStrong))).toEqual([strong.id, alsoStrong.id]);
});

it('refuses hints, peeks, changes and late joiners, and shows spectators only progress until the end', async () => {
  const [ann, bob, spectator] = await players(3);
  const { id, games } = await runMatch(server, [ann, bob]);
  const params = { id };
  await expect(ann.api('POST /games/:id/hints', { params: games[0], body: {} })).rejects.toEqual(refusedWith(403));
  await expect(play(ann, games[0], 'peek')).rejects.toEqual(refusedWith(403));
  await expect(ann.api('PATCH /races/:id', { params, body: { hintsAllowed: true } })).rejects.toEqual(refusedWith(409));
  await expect(spectator.api('POST /races/:id/players', { params, body: {} })).rejects.toEqual(refusedWith(409));
  const started = await ann.api('POST /races/:id/start', { params, body: { spectators: 'tables' } });
  expect(started.spectators).toBe('progress');
  await play(ann, games[0], ...WIN);
  expect(await read(spectator, games[0])).toMatchObject({ view: null, progress: { sets: 8 } });
  await play(bob, games[1], DAWDLE[0], 'resign');
  expect((await read(spectator, games[0])).view).not.toBeNull();
});

it('makes a rematch only when both ask, and gives neither to a stranger meanwhile', async () => {
  const [ann, bob, cy] = await players(3);
  const { id, outcome } = await beat(server, ann, bob);
  await expect(ask(cy, id)).rejects.toEqual(refusedWith(403));
  expect([await ask(ann, id), await ask(cy)]).toEqual([null, null]);
  expect((await outcome()).players).toMatchObject([{ wantsRematch: true }, { wantsRematch: false }]);
  stockDeal(server);
  const rematch = await cy.api('GET /races/:id', { params: { id: await ask(bob, id) } });
  expect(rematch).toMatchObject({ rated: true, players: [{ tally: 1 }, { tally: 0 }] });
  expect(await ask(ann, id)).toBe(rematch.id);
});

it('seats only the asker in a friendly rematch', async () => {
  const [ann, bob] = await players(2);
  const { id } = await beat(server, ann, bob);
  const lobby = await ann.api('POST /races/:id/rematch', { params: { id }, body: {} });
  expect(lobby).toMatchObject({ status: 'waiting', rated: false, players: [{ player: { id: ann.id } }] });
});

it("offers the ghost of a person's public, unmarked game on a deal that the asker has not met", async () => {
  const { database } = server.services;
  await database.player.updateMany({ data: { unlisted: true } });
  const [asker, slow, quick, shy, program, marked] = await players(6);
  const offered = async () => (await asker.api('GET /ghosts/:variant', { params: { variant } })).ghost?.id;
  async function winIn(who: Someone, time: number) {
    const game = await play(who, await newGame(server, who), WIN[0]);
    server.now += time;
    return play(who, game, ...WIN.slice(1));
  }
  await shy.api('PATCH /me', { body: { private: true } });
  await program.api('PATCH /me', { body: { program: true } });
  for (const who of [asker, shy, program]) await winIn(who, 600_000);
  await database.game.update({ where: { id: (await winIn(marked, 600_000)).id }, data: { fast: true } });
  expect(await offered()).toBeUndefined();
  const [near, far] = [await winIn(slow, 500_000), await winIn(quick, 100_000)];
  expect(await offered()).toBe(near.id);
  await asker.api('POST /challenges/:id/games', { params: near, body: {} });
  expect(await offered()).toBe(far.id);
});
