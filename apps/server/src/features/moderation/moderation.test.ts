import { routes } from '@spinneret/protocol';
import { beforeAll, expect, it } from 'vitest';
import { addingJobs } from '../../platform/jobs.ts';
import { DAY, dateOf } from '../../platform/time.ts';
import { clubOf, mergePlayers, readClub } from '../../testing/clubs.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, runRace, storeDaily, variant } from '../../testing/games.ts';
import { beat, ratingOf } from '../../testing/matches.ts';
import { type Someone, type TestPlayer, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const limited = useServer({ RATE_LIMIT: 'on' });
let mod: TestPlayer;
beforeAll(async () => void (mod = await server.moderator('Mod')));

const report = (who: Someone, { id }: TestPlayer, reason: 'name' | 'cheating', gameId?: string) =>
  who.api('POST /reports', { body: { playerId: id, reason, gameId } });
const reportsOn = async ({ id }: TestPlayer) =>
  (await mod.api('GET /moderation/reports')).reports.filter(({ player }) => player.id === id);
const change = ({ id }: TestPlayer, body: object) => mod.api('PATCH /moderation/players/:id', { params: { id }, body });
const logOf = async ({ id }: TestPlayer) =>
  (await mod.api('GET /moderation/actions', { query: { playerId: id } })).actions;
const undo = ({ id }: { id: string }) => mod.api('POST /moderation/actions/:id/undo', { params: { id }, body: {} });
const undoLast = async (player: TestPlayer) => undo((await logOf(player))[0]);
const voidGame = ({ id }: { id: string }) => mod.api('POST /moderation/games/:id/void', { params: { id }, body: {} });
const gamesOf = async ({ id }: TestPlayer) => (await mod.api('GET /moderation/players/:id', { params: { id } })).games;
const win = async (who: TestPlayer, ...first: string[]) => play(who, await newGame(server, who), ...first, ...WIN);
const rename = (who: Someone, name: string) => who.api('PATCH /me', { body: { name } });
const placeOf = async (who: Someone, measure: 'score' | 'wins') =>
  (await who.api('GET /leaderboards/:variant/:measure', { params: { variant, measure } })).own;

it('refuses every moderation route to everyone else, whatever they send', async () => {
  const [player, merged] = [await server.player(), await server.moderator()];
  await mergePlayers(merged, player);
  const names = Object.keys(routes).filter((name) => name.includes(' /moderation'));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    for (const who of [{}, player, merged]) {
      const { status } = await server.request(who, name.replace(':id', player.id), /^GET/.test(name) ? undefined : []);
      expect(status, name).toBe(403);
    }
  }
});

it('refuses an offensive name for a player or a club, and queues those that are there already', async () => {
  const { members, params, club } = await clubOf(server, 'Ada');
  const [ada] = members;
  const kindly = refusedWith(400, /Please choose another/);
  const body = { name: 'Fuck Off' };
  await expect(server.player(body.name)).rejects.toEqual(kindly);
  await expect(rename(ada, body.name)).rejects.toEqual(kindly);
  await expect(ada.api('POST /clubs', { body })).rejects.toEqual(kindly);
  await expect(ada.api('PATCH /clubs/:id', { params, body })).rejects.toEqual(kindly);

  const { database } = server.services;
  await database.player.update({ where: { id: ada.id }, data: body });
  await database.club.update({ where: params, data: { name: 'Arschloch' } });
  for (const kind of ['screenPlayers', 'screenClubs']) await database.$executeRaw(addingJobs(kind, [''], 0));
  await server.runJobs();
  await server.runJobs();
  expect(await database.job.count({ where: { kind: { startsWith: 'screen' } } })).toBe(0);
  expect((await mod.api('GET /moderation/reports')).reports.map(({ name }) => name).sort()).toEqual([
    'Arschloch',
    'Fuck Off',
  ]);

  await mod.api('PATCH /moderation/clubs/:id', { params, body: { name: 'Cousins' } });
  expect((await readClub(ada, club)).name).toBe('Cousins');
  expect(await reportsOn(ada)).toMatchObject([{ club: null, count: 0 }]);
  await undoLast(ada);
  await mod.api('POST /clubs/:id/reports', { params, body: {} });
  expect((await reportsOn(ada))[0]).toMatchObject({ club: { name: 'Arschloch' }, count: 1 });
});

it('folds repeats together, and keeps a dismissed report closed until that is undone', async () => {
  const [rude, ada, bea] = [await server.player('Rude'), await server.player(), await server.player()];
  await Promise.all([ada, ada, bea].map((who) => report(who, rude, 'name')));
  expect(await reportsOn(rude)).toMatchObject([{ reason: 'name', name: 'Rude', count: 2 }]);
  await expect(report(ada, rude, 'cheating', (await newGame(server, bea)).id)).rejects.toEqual(refusedWith(404));

  await mod.api('POST /moderation/reports/dismiss', { body: { playerId: rude.id, reason: 'name' } });
  await report(ada, rude, 'name');
  expect(await reportsOn(rude)).toEqual([]);
  await undoLast(rude);
  expect(await reportsOn(rude)).toMatchObject([{ count: 2 }]);
});

it('limits reports, even from a new player at the same address', async () => {
  const [ada, bea] = [await limited.player(), await limited.player()];
  for (let sent = 0; sent < 20; sent++) await report(ada, bea, 'name');
  await expect(report(bea, ada, 'name')).rejects.toEqual(refusedWith(429, /Too many reports/));
});

it('renames and locks, logs who did it, and undoes it unless that would lose a later change', async () => {
  const rude = await server.player('Rude');
  await report(mod, rude, 'name');
  await change(rude, { name: 'Polite', nameLocked: true });
  await change(rude, { name: 'Polite', nameLocked: true });
  await expect(rename(rude, 'Rude')).rejects.toEqual(refusedWith(403));
  expect(await reportsOn(rude)).toEqual([]);
  const log = await logOf(rude);
  expect(log).toMatchObject([{ moderator: { name: 'Mod' }, before: { name: 'Rude' }, after: { nameLocked: true } }]);

  expect((await change(rude, { name: null })).name).toMatch(/^\w+ \w+$/);
  await expect(undo(log[0])).rejects.toEqual(refusedWith(409));
  await undoLast(rude);
  await Promise.all([undo(log[0]), undo(log[0])]);
  expect((await logOf(rude))[1]).toMatchObject({ undoneBy: { name: 'Mod' }, player: { name: 'Rude' } });
  expect((await rename(rude, 'Ruder')).name).toBe('Ruder');
});

it("shows strangers a hidden player's name nowhere, races included", async () => {
  const [ada, rude] = [await server.player(), await server.player('Unsightly')];
  await rude.api('PATCH /me', { body: { showOnWatch: true } });
  const game = await win(rude);
  const { race } = await runRace(server, [rude, ada]);
  const paths = [`/races/${race.id}`, `/players/${ada.id}/races`, `/players/${rude.id}`, `/games/${game.id}`, '/watch'];
  paths.push(`/players/${rude.id}/games`, `/leaderboards/${variant}/wins`);
  const showing = async () => {
    const replies = await Promise.all(paths.map((path) => server.request({}, `GET ${path}`)));
    return paths.filter((_, index) => replies[index].text.includes('Unsightly'));
  };
  await change(rude, { hidden: true });
  expect(await showing()).toEqual([]);
  expect((await mod.api('GET /moderation/players', { query: { search: 'sightl' } })).players).toMatchObject([
    { id: rude.id, hidden: true },
  ]);
  await undoLast(rude);
  expect(await showing()).toEqual(paths);
});

it("voids one result, whose place goes to the player's next best", async () => {
  const cheat = await server.player();
  const [honest, best] = [await win(cheat, ...DAWDLE), await win(cheat)];
  await report(mod, cheat, 'cheating', best.id);
  expect(await reportsOn(cheat)).toMatchObject([{ games: [{ id: best.id }] }]);
  await voidGame(best);
  expect(await reportsOn(cheat)).toEqual([]);
  expect(await placeOf(cheat, 'score')).toMatchObject({ gameId: honest.id });
  for (const hidden of [true, false]) await change(cheat, { hidden });
  expect(await placeOf(cheat, 'wins')).toMatchObject({ wins: 1 });
  await undo((await logOf(cheat))[2]);
  expect(await placeOf(cheat, 'score')).toMatchObject({ gameId: best.id });
  expect(await placeOf(cheat, 'wins')).toMatchObject({ wins: 2 });
  await expect(voidGame(await newGame(server, cheat))).rejects.toEqual(refusedWith(409));
});

it('takes a voided match out of its rating', async () => {
  const cheat = await server.player();
  const { games } = await beat(server, cheat, await server.player());
  const { rating } = await ratingOf(cheat);
  await voidGame(games[0]);
  expect((await ratingOf(cheat)).rating).toBe(1500);
  await undoLast(cheat);
  expect((await ratingOf(cheat)).rating).toBe(rating);
  expect(rating).toBeGreaterThan(1500);
});

it('shows a moderator no private game and no secret card', async () => {
  const shy = await server.player();
  await shy.api('PATCH /me', { body: { private: true } });
  const onBoard = await win(shy);
  await play(shy, await newGame(server, shy), DAWDLE[0], 'resign');
  const live = await play(shy, await newGame(server, shy), DAWDLE[0]);
  await report(mod, shy, 'cheating', live.id);
  expect(await reportsOn(shy)).toMatchObject([{ games: [] }]);
  expect((await gamesOf(shy)).map(({ id }) => id)).toEqual([onBoard.id]);
  for (const path of [live.id, `${live.id}/log`, onBoard.id, `${onBoard.id}/log`, `${onBoard.id}/record`])
    expect((await server.request(mod, `GET /games/${path}`)).text).toBe(
      (await server.request({}, `GET /games/${path}`)).text,
    );
});

it('follows players through a merge, the download and deletion', async () => {
  const [rude, fresh, ada] = [await server.player('Rude'), await server.player('Ruder'), await server.player()];
  const leaver = await server.moderator();
  await report(ada, rude, 'cheating');
  const body = { name: 'Polite', nameLocked: true };
  await leaver.api('PATCH /moderation/players/:id', { params: { id: rude.id }, body });
  await mergePlayers(rude, fresh);
  const { text, body: download } = await server.request(fresh, 'GET /me/export');
  expect(download).toMatchObject({
    player: body,
    moderation: { reportsMade: [], reportsReceived: [{ reason: 'cheating' }], actions: [{ after: body }] },
  });
  for (const { id } of [ada, leaver]) expect(text).not.toContain(id);

  await leaver.api('DELETE /me');
  expect(await logOf(fresh)).toMatchObject([{ moderator: { nameless: 'deleted' } }]);
  await fresh.api('DELETE /me');
  expect([await logOf(fresh), await reportsOn(fresh)]).toEqual([[], []]);
});

it('counts players, new and returning, games, dailies and races by day', async () => {
  const old = await server.player();
  server.now += 40 * DAY;
  const [date, ada, idle] = [dateOf(server.now), await server.player(), await server.player()];
  await newGame(server, idle);
  await storeDaily(server, date);
  await play(old, await dailyGame(old, date), ...WIN);
  const { games } = await runRace(server, [old, ada]);
  for (const [seat, who] of [old, ada].entries()) await play(who, games[seat], DAWDLE[0]);
  const { days, databaseBytes, version } = await mod.api('GET /moderation/usage');
  expect(days.map(({ games }) => games)).toEqual([...Array<number>(29).fill(0), 3]);
  expect(days.at(-1)).toEqual({ date, players: 2, newPlayers: 1, returningPlayers: 1, games: 3, dailies: 1, races: 1 });
  expect(databaseBytes).toBeGreaterThan(1e6);
  expect(version).toMatch(/^\d+\.\d+\.\d+/);
});
