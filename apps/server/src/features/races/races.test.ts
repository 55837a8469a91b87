import { MAX_RACERS } from '@spinneret/protocol';
import { describe, expect, it } from 'vitest';
import { DAWDLE, WIN, newGame, play, read, runRace, stockDeal, variant } from '../../testing/games.ts';
import { fillRace } from '../../testing/races.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { DAY } from '../../platform/time.ts';

const server = useServer();
const players = (count: number) => Promise.all(Array.from({ length: count }, () => server.player()));
const press = (who: Someone, what: 'players' | 'start' | 'leave' | 'rematch', { id }: { id: string }) =>
  who.api(`POST /races/:id/${what}`, { params: { id }, body: {} });

describe('a lobby', () => {
  it('is found by a carelessly typed code, outlives a restart, and is gone after a day', async () => {
    const host = await server.player();
    const race = await host.api('POST /races', { body: { variant } });
    expect(race).toMatchObject({
      status: 'waiting',
      undoAllowed: true,
      players: [{ player: { id: host.id }, gameId: null, place: null }],
    });
    await server.restart();
    const code = ` ${race.code.toLowerCase().replace(/^.../, '$& - ').replaceAll('0', 'O').replaceAll('1', 'l')} `;
    const find = () => server.stranger.api('GET /race-codes/:code', { params: { code } });
    server.now += DAY - 1;
    expect((await find()).id).toBe(race.id);
    server.now += 1;
    await expect(find()).rejects.toEqual(refusedWith(404));
  });

  it('takes no more than its limit, however many join at once', async () => {
    const [host, ...guests] = await players(10);
    const race = await host.api('POST /races', { body: { variant } });
    await fillRace(server, race, MAX_RACERS - 6);
    const joined = await Promise.allSettled([...guests, host].map((guest) => press(guest, 'players', race)));
    expect(joined.filter(({ status }) => status === 'rejected')).toEqual(
      Array(4).fill({ status: 'rejected', reason: refusedWith(409, /full/) }),
    );
    expect((await host.api('GET /races/:id', { params: race })).total).toBe(MAX_RACERS);
  });

  it('is changed and started by its host only, who may hand it on', async () => {
    const [host, guest, third, late] = await players(4);
    const race = await host.api('POST /races', { body: { variant: 'spider-1' } });
    await expect(press(host, 'start', race)).rejects.toEqual(refusedWith(409, /at least 2/));
    for (const who of [guest, third]) await press(who, 'players', race);
    const change = { params: race, body: { variant, timeLimit: 60 } } as const;
    await expect(press(guest, 'start', race)).rejects.toEqual(refusedWith(403));
    await expect(guest.api('PATCH /races/:id', change)).rejects.toEqual(refusedWith(403));
    expect((await press(host, 'leave', race)).hostId).toBe(guest.id);
    await guest.api('PATCH /races/:id', change);
    stockDeal(server);
    const started = await press(guest, 'start', race);
    expect(started).toMatchObject({ variant, status: 'countdown', deadline: started.startsAt + 60_000 });
    expect(await press(guest, 'start', race)).toEqual(started);
    await expect(press(late, 'players', race)).rejects.toEqual(refusedWith(409, /begun/));
  });

  it('shows who is there, and tells its listeners', async () => {
    const [host, guest] = await players(2);
    const race = await host.api('POST /races', { body: { variant } });
    let present: boolean[];
    server.connect(host).listen(`race:${race.id}`, async () => {
      present = (await host.api('GET /races/:id', { params: race })).players.map((racer) => racer.present);
    });
    await press(guest, 'players', race);
    await expect.poll(() => present).toEqual([true, false]);
    const connection = server.connect(guest);
    connection.listen(`race:${race.id}`, () => undefined);
    await expect.poll(() => present).toEqual([true, true]);
    connection.close();
    await expect.poll(() => present).toEqual([true, false]);
  });
});

describe('racing', () => {
  it('gives all one unranked deal, and enforces the no-undo rule', async () => {
    const racers = await players(2);
    const { games } = await runRace(server, racers, { undoAllowed: false });
    const [first, second] = [await read(racers[0], games[0]), await read(racers[1], games[1])];
    expect(first).toMatchObject({ view: second.view, ranked: false, winnable: true });
    await expect(play(racers[0], games[0], WIN[0], 'undo')).rejects.toEqual(refusedWith(422, /Undo is not allowed/));
  });

  it('tells its listeners of the games that have moved, with no card and no follow', async () => {
    const racers = await players(3);
    const { race, games } = await runRace(server, racers, { spectators: 'progress' });
    const { ask, events } = await server.socket();
    await ask('subscribe', `race:${race.id}`);
    const advances = () => events.filter(([name]) => name === 'advanced');
    for (const index of [2, 0]) {
      const { id, progress } = await play(racers[index], games[index], WIN[0]);
      const told = ['advanced', `race:${race.id}`, [{ gameId: id, seq: 1, progress }]];
      await expect.poll(() => advances().at(-1), { timeout: 10_000 }).toEqual(told);
    }
    expect(advances()).toHaveLength(2);
  });

  it('places the first winner at once, whatever the score, and lets the others play on', async () => {
    const racers = await players(3);
    const { games, reread } = await runRace(server, racers);
    const standing = () => reread().then(({ status, players }) => [status, ...players.map(({ place }) => place)]);
    await play(racers[0], games[0], 'resign');
    await play(racers[2], games[2], ...DAWDLE, ...WIN);
    expect(await standing()).toEqual(['running', null, null, 1]);
    await play(racers[1], games[1], ...WIN);
    expect(await standing()).toEqual(['finished', 3, 2, 1]);
  });

  it('gives wins in the same instant one order, which never changes', async () => {
    const racers = await players(8);
    const { games, reread } = await runRace(server, racers);
    await Promise.all(racers.map((racer, index) => play(racer, games[index], ...WIN.slice(0, -1))));
    const seen = await Promise.all(
      racers.map((racer, index) =>
        play(racer, games[index], WIN.at(-1))
          .then(reread)
          .then(({ players }) => players[index].place),
      ),
    );
    expect(seen.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect((await reread()).players.map(({ place }) => place)).toEqual(seen);
  });

  it('applies a time limit that passed while the server was down, by sets, cards turned and score', async () => {
    const racers = await players(4);
    const { race, games, reread } = await runRace(server, racers);
    const lines = [[...DAWDLE, WIN[2]], [WIN[2]], [...DAWDLE, WIN[0]], [WIN[2], WIN[3], 'resign']];
    for (const [index, line] of lines.entries()) await play(racers[index], games[index], ...line);
    await server.stop();
    server.now = race.deadline + DAY;
    await server.start();
    await server.runJobs();
    const { finishedAt } = await server.services.database.contest.findUnique({ where: { id: race.id } });
    expect(finishedAt).toEqual(new Date(race.deadline));
    expect((await reread()).players.map(({ place, game }) => [place, game.status])).toEqual([
      [4, 'expired'],
      [3, 'expired'],
      [2, 'expired'],
      [1, 'resigned'],
    ]);
  });
});

describe('afterwards', () => {
  it('has one rematch, which keeps the group, the settings and the tally', async () => {
    const racers = await players(2);
    const { race, games } = await runRace(server, racers, { timeLimit: 90 });
    await expect(press(racers[0], 'rematch', race)).rejects.toEqual(refusedWith(409));
    await play(racers[0], games[0], ...WIN);
    await play(racers[1], games[1], WIN[0]);
    server.now = race.deadline;
    await expect(press(await server.player(), 'rematch', race)).rejects.toEqual(refusedWith(403));
    const [one, other] = await Promise.all(racers.map((racer) => press(racer, 'rematch', race)));
    expect(one).toMatchObject({ id: other.id, status: 'waiting', timeLimit: 90 });
    expect(Object.fromEntries(one.players.map(({ player, tally }) => [player.id, tally]))).toEqual({
      [racers[0].id]: 1,
      [racers[1].id]: 0,
    });
    const history = (who: Someone) => who.api('GET /players/:id/races', { params: racers[0] });
    expect((await history(racers[0])).races.map(({ id }) => id)).toEqual([one.id, race.id]);
    const unfinished = { params: racers[0], query: { unfinished: true } };
    expect((await racers[0].api('GET /players/:id/races', unfinished)).races).toMatchObject([{ id: one.id }]);
    expect((await history(server.stranger)).races).toMatchObject([{ id: race.id, rematchId: one.id }]);
  });

  it('lets a board be cut down to the people raced', async () => {
    const [outsider, rival, me] = await players(3);
    await runRace(server, [me, rival]);
    for (const [index, who] of [outsider, rival, me].entries()) {
      await play(who, await newGame(server, who), ...Array(index).fill(DAWDLE).flat(), ...WIN);
    }
    const board = await me.api('GET /leaderboards/:variant/:measure', {
      params: { variant, measure: 'score' },
      query: { raced: true },
    });
    expect(board).toMatchObject({
      total: 2,
      own: { rank: 2 },
      entries: [{ player: { id: rival.id } }, { player: { id: me.id } }],
    });
  });

  it('stays whole when a racer deletes themselves', async () => {
    const racers = await players(2);
    const { games, reread } = await runRace(server, racers);
    await play(racers[0], games[0], ...WIN);
    await racers[0].api('DELETE /me');
    await play(racers[1], games[1], ...WIN);
    expect((await reread()).players).toMatchObject([{ place: 1, player: { name: 'Former player' } }, { place: 2 }]);
    expect((await racers[1].api('GET /games/:id/log', { params: games[0] })).log.entries).toHaveLength(WIN.length);
  });
});
