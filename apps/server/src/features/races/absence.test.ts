import { describe, expect, it } from 'vitest';
import { ABSENT_AFTER } from '../../core/contests/attendance.ts';
import { DAWDLE, WIN, play, runRace, stockDeal, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const players = (count: number) => Promise.all(Array.from({ length: count }, () => server.player()));
const press = (who: Someone, what: 'players' | 'start' | 'end' | 'rematch', { id }: { id: string }) =>
  who.api(`POST /races/:id/${what}`, { params: { id }, body: {} });
const look = ({ id }: { id: string }) => server.stranger.api('GET /races/:id', { params: { id } });
const idsOf = ({ players }) => players.map(({ player }) => player.id);

async function lobbyOf([host, ...guests]: Someone[]) {
  const race = await host.api('POST /races', { body: { variant } });
  for (const guest of guests) await press(guest, 'players', race);
  return race;
}

/** Opens the race as a page does, and gives the way to close it. */
async function open(who: Someone, { id }: { id: string }) {
  const { ask, events } = await server.socket(who);
  await ask('subscribe', `race:${id}`);
  return { events, close: () => ask('unsubscribe', `race:${id}`) };
}

describe('a lobby', () => {
  it('lets its host remove a racer', async () => {
    const [host, guest, third] = await players(3);
    const { id } = await lobbyOf([host, guest, third]);
    const remove = (who: Someone, { id: playerId }: Someone) =>
      who.api('DELETE /races/:id/players/:playerId', { params: { id, playerId } });
    await expect(remove(guest, third)).rejects.toEqual(refusedWith(403));
    expect(idsOf(await remove(host, third))).toEqual([host.id, guest.id]);
    expect(idsOf(await remove(host, third))).toEqual([host.id, guest.id]);
    stockDeal(server);
    await press(host, 'start', { id });
    await expect(remove(host, guest)).rejects.toEqual(refusedWith(409, /begun/));
  });

  it('keeps a removed racer out, also under a linked name and from the rematch, until the host lets them back', async () => {
    const [host, guest, rude, linked] = await players(4);
    const { id } = await lobbyOf([host, guest, rude]);
    const toldOf = async (who: Someone) =>
      (await who.api('GET /races/:id', { params: { id } })).removed.map(({ id }) => id);
    await press(guest, 'leave', { id });
    await press(guest, 'players', { id });
    await host.api('DELETE /races/:id/players/:playerId', { params: { id, playerId: rude.id } });
    await expect(press(rude, 'players', { id })).rejects.toEqual(refusedWith(403, /removed/));
    expect(await Promise.all([host, rude, guest, linked].map(toldOf))).toEqual([[rude.id], [rude.id], [], []]);

    await rude.api('POST /codes/use', { body: await linked.api('POST /me/recovery-code', { body: {} }) });
    expect((await linked.api('GET /me/export')).removedFromRaces).toEqual([id]);
    stockDeal(server);
    server.now = (await press(host, 'start', { id })).deadline;
    const rematch = await press(host, 'rematch', { id });
    await expect(press(linked, 'players', rematch)).rejects.toEqual(refusedWith(403, /removed/));
    const letBack = (who: Someone) =>
      who.api('DELETE /races/:id/removed/:playerId', { params: { id: rematch.id, playerId: linked.id } });
    await expect(letBack(linked)).rejects.toEqual(refusedWith(403));
    await letBack(host);
    expect(idsOf(await press(linked, 'players', rematch))).toContain(linked.id);
  });

  it('passes the lead on a minute after its host has closed it, and back when they return', async () => {
    const [host, guest] = await players(2);
    const race = await lobbyOf([host, guest]);
    const [hostsPage] = [await open(host, race), await open(guest, race)];
    server.now += 10 * ABSENT_AFTER;
    await hostsPage.close();
    server.now += ABSENT_AFTER - 1;
    await expect(press(guest, 'start', race)).rejects.toEqual(refusedWith(403));
    server.now += 1;
    expect(await look(race)).toMatchObject({ hostId: guest.id, players: [{ absent: true }, { absent: false }] });
    expect((await host.api('GET /races/:id', { params: race })).hostId).toBe(host.id);
    server.now += ABSENT_AFTER;
    stockDeal(server);
    expect((await press(guest, 'start', race)).status).toBe('countdown');
  });

  it('still obeys a program that made it long ago and has been silent since', async () => {
    const [host, guest] = await players(2);
    const race = await lobbyOf([host]);
    server.now += 10 * ABSENT_AFTER;
    expect((await press(guest, 'players', race)).hostId).toBe(guest.id);
    stockDeal(server);
    expect(await press(host, 'start', race)).toMatchObject({ status: 'countdown', hostId: host.id });
  });

  it.each([
    ['is renamed', (who: Someone) => who.api('PATCH /me', { body: { name: 'Bo' } })],
    ['is deleted', (who: Someone) => who.api('DELETE /me')],
  ])('tells its listeners when a racer %s', async (_, change) => {
    const [host, guest] = await players(2);
    const race = await lobbyOf([host, guest]);
    const { events } = await open({} as Someone, race);
    // Any news of the lobby's filling goes out with this, and so cannot pass for news of the change.
    server.services.news.changed(`race:${race.id}`);
    await expect.poll(() => events.splice(0)).toEqual([['changed', `race:${race.id}`]]);
    await change(guest);
    await expect.poll(() => events).toEqual([['changed', `race:${race.id}`]]);
  });
});

describe('a running race', () => {
  it('can be ended by a racer once only the absent are playing, but not while a program moves', async () => {
    const [done, program, gone] = await players(3);
    const { race, games } = await runRace(server, [done, program, gone]);
    await play(done, games[0], ...WIN);
    await expect(press(done, 'end', race)).rejects.toEqual(refusedWith(409, /still playing/));
    server.now += ABSENT_AFTER;
    await play(program, games[1], ...DAWDLE);
    server.now += ABSENT_AFTER - 1;
    await expect(press(done, 'end', race)).rejects.toEqual(refusedWith(409, /still playing/));
    server.now += 1;
    await expect(press(await server.player(), 'end', race)).rejects.toEqual(refusedWith(403));
    await expect(press(gone, 'end', race)).rejects.toEqual(refusedWith(409));
    const ended = await press(done, 'end', race);
    expect(ended.status).toBe('finished');
    expect(ended.players.map(({ place, time, game }) => [place, time, game.status])).toEqual([
      [1, 0, 'won'],
      [2, 2 * ABSENT_AFTER, 'expired'],
      [3, 2 * ABSENT_AFTER, 'expired'],
    ]);
    expect(await press(done, 'end', race)).toEqual(ended);
    await expect(play(program, games[1], WIN[0])).rejects.toEqual(refusedWith(422));
  });

  it('counts nobody absent for the time that the server was down', async () => {
    const racers = await players(2);
    const { race, games } = await runRace(server, racers);
    await play(racers[0], games[0], ...WIN);
    await server.stop();
    server.now += 5 * ABSENT_AFTER;
    await server.start();
    await expect(press(racers[0], 'end', race)).rejects.toEqual(refusedWith(409));
  });

  it('knows from the database alone of a racer who has it open on another node', async () => {
    const racers = await players(2);
    const { race, games } = await runRace(server, racers);
    const { attendance } = server.services;
    await play(racers[0], games[0], ...WIN);
    const page = await open(racers[1], race);
    server.now += 5 * ABSENT_AFTER;
    await attendance.save();
    await page.close();
    attendance['sightings'].clear();
    expect((await look(race)).players[1]).toMatchObject({ present: false, absent: false });
    server.now += ABSENT_AFTER;
    expect((await look(race)).players[1].absent).toBe(true);
  });

  it('ends the game of a racer who deletes themselves', async () => {
    const racers = await players(2);
    const { games, reread } = await runRace(server, racers);
    await play(racers[1], games[1], WIN[0]);
    await play(racers[0], games[0], ...WIN);
    await racers[1].api('DELETE /me');
    expect(await reread()).toMatchObject({
      status: 'finished',
      players: [{ place: 1 }, { place: 2, game: { status: 'expired', seq: 1 } }],
    });
  });

  it('leaves one game to a person whose two devices are linked', async () => {
    const [phone, laptop, rival] = await players(3);
    const { games, reread } = await runRace(server, [phone, laptop, rival]);
    await play(laptop, games[1], WIN[0]);
    const { code } = await phone.api('POST /me/transfer-code', { body: {} });
    await laptop.api('POST /codes/use', { body: { code } });
    expect((await reread()).players.map(({ game }) => game.status)).toEqual(['expired', 'playing', 'playing']);
  });
});

describe('places', () => {
  it('put those who never played behind those who did, whatever the score', async () => {
    const racers = await players(3);
    const { race, games, reread } = await runRace(server, racers);
    await play(racers[1], games[1], 'resign');
    await play(racers[2], games[2], ...DAWDLE);
    server.now = race.deadline;
    expect((await reread()).players[2]).toMatchObject({ place: 1, game: { score: 898 } });
  });

  it('are not given in a race that nobody played', async () => {
    const racers = await players(2);
    const { race, games, reread } = await runRace(server, racers);
    await play(racers[1], games[1], 'resign');
    server.now = race.deadline;
    expect(await reread()).toMatchObject({ status: 'finished', players: Array(2).fill({ place: null, tally: 0 }) });
  });
});

describe('a rematch', () => {
  it('seats those who are there and programs that played, and the rest when they ask', async () => {
    const racers = await players(5);
    const [asker, stayed, closed, program, neverCame] = racers;
    const { race, games } = await runRace(server, racers);
    await open(stayed, race);
    const page = await open(closed, race);
    for (const index of [2, 3]) await play(racers[index], games[index], WIN[0]);
    server.now = race.deadline;
    await page.close();
    const rematch = await press(asker, 'rematch', race);
    expect(idsOf(rematch)).toEqual([asker.id, stayed.id, program.id]);
    expect(idsOf(await press(closed, 'rematch', race))).toEqual([asker.id, stayed.id, program.id, closed.id]);
    stockDeal(server);
    await press(asker, 'start', rematch);
    const late = await press(neverCame, 'rematch', race);
    expect([late.id, late.players.length]).toEqual([rematch.id, 4]);
  });
});
