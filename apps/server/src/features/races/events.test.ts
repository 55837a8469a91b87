import { describe, expect, it } from 'vitest';
import { ABSENT_AFTER } from '../../core/contests/attendance.ts';
import { WIN, newGame, play, stockDeal, variant } from '../../testing/games.ts';
import { type Someone, type TestPlayer, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const press = (who: Someone, what: 'players' | 'start' | 'leave' | 'rematch' | 'reports', { id }: { id: string }) =>
  who.api(`POST /races/:id/${what}` as 'POST /races/:id/start', { params: { id }, body: {} });
const look = (who: Someone, { id }: { id: string }) => who.api('GET /races/:id', { params: { id } });
const change = (who: Someone, { id }: { id: string }, body: object) =>
  who.api('PATCH /races/:id', { params: { id }, body });
const remove = (who: Someone, { id }: { id: string }, playerId: string) =>
  who.api('DELETE /races/:id/players/:playerId', { params: { id, playerId } });

async function lobbyOf(body: object, ...names: string[]) {
  const racers: TestPlayer[] = [];
  for (const name of names) racers.push(await server.player(name));
  const race = await racers[0].api('POST /races', { body: { variant, ...body } });
  for (const guest of racers.slice(1)) await press(guest, 'players', race);
  return { race, racers };
}

async function start(host: Someone, race: { id: string }) {
  stockDeal(server);
  server.now = (await press(host, 'start', race)).startsAt;
  return look(server.stranger, race);
}

it('keeps newcomers out of a locked race until it is unlocked', async () => {
  const { race, racers } = await lobbyOf({}, 'Ann', 'Bob');
  const late = await server.player();
  await expect(change(racers[1], race, { locked: true })).rejects.toEqual(refusedWith(403));
  expect((await change(racers[0], race, { locked: true })).locked).toBe(true);
  await expect(press(late, 'players', race)).rejects.toEqual(refusedWith(409, /locked/));
  expect((await press(racers[1], 'players', race)).total).toBe(2);
  await change(racers[0], race, { locked: false });
  expect((await press(late, 'players', race)).total).toBe(3);
});

describe('a title', () => {
  it('is cleaned as a name is, and stays its host’s while they are away', async () => {
    const { race, racers } = await lobbyOf({ title: ' Library \u200b Cup ' }, 'Ann', 'Bob');
    const [host, guest] = racers;
    expect(race.title).toBe('Library Cup');
    for (const title of ['fuck', 'x'.repeat(33)]) {
      await expect(change(host, race, { title })).rejects.toEqual(refusedWith(400));
    }
    server.now += ABSENT_AFTER;
    expect((await change(guest, race, { timeLimit: 60 })).title).toBe('Library Cup');
    await expect(change(guest, race, { title: 'Mine' })).rejects.toEqual(refusedWith(403));
    await expect(remove(guest, race, host.id)).rejects.toEqual(refusedWith(403));
    expect((await change(host, race, { title: ' ' })).title).toBeNull();
  });

  it('keeps its host first in a rematch that begins while they are away', async () => {
    const { race, racers } = await lobbyOf({ title: 'Library Cup' }, 'Ann', 'Bob');
    const [host, guest] = racers;
    server.now = (await start(host, race)).deadline + ABSENT_AFTER;
    await look(guest, race);
    const rematch = await press(guest, 'rematch', race);
    expect(rematch.players.map(({ player }) => player.id)).toEqual([host.id, guest.id]);
    await expect(change(guest, rematch, { title: 'Mine' })).rejects.toEqual(refusedWith(403));
  });

  it('goes on to a rematch with its host, and is taken off both by a moderator who is told of it', async () => {
    const { race, racers } = await lobbyOf({ title: 'Rude Cup' }, 'Ann', 'Bob');
    const [host, guest] = racers;
    server.now = (await start(host, race)).deadline;
    await look(host, race);
    const rematch = await press(guest, 'rematch', race);
    expect(rematch).toMatchObject({ title: 'Rude Cup', hostId: host.id });

    const moderator = await server.moderator();
    const reports = async () => (await moderator.api('GET /moderation/reports')).reports;
    await press(guest, 'reports', race);
    expect(await reports()).toMatchObject([{ race: { id: race.id }, name: 'Rude Cup', player: { id: host.id } }]);
    await moderator.api('PATCH /moderation/races/:id', { params: race, body: { title: null } });
    expect([(await look(guest, race)).title, (await look(guest, rematch)).title, await reports()]).toEqual([
      null,
      null,
      [],
    ]);
    const [action] = (await moderator.api('GET /moderation/actions')).actions;
    await moderator.api('POST /moderation/actions/:id/undo', { params: action, body: {} });
    expect((await look(guest, race)).title).toBe('Rude Cup');
    await moderator.api('POST /moderation/reports/dismiss', {
      body: { playerId: host.id, raceId: race.id, reason: 'name' },
    });
    expect(await reports()).toEqual([]);
  });
});

describe('made-up names', () => {
  it('are all that anyone else learns of a racer, from the lobby to the rematch', async () => {
    const { race, racers } = await lobbyOf({ madeUpNames: true }, 'Annabelle', 'Bobbington');
    const [host, guest] = racers;
    const watcher = await server.player();
    const told: string[] = [];
    async function pry(who: Someone, ...paths: string[]) {
      for (const path of paths) {
        const response = await fetch(`${server.url}/api/v1${path}`, {
          headers: { authorization: `Bearer ${who.token}` },
        });
        expect([path, response.status]).toEqual([path, 200]);
        told.push(await response.text());
      }
    }
    const everywhere = [`/races/${race.id}`, `/race-codes/${race.code}`, '/watch'];
    const club = await host.api('POST /clubs', { body: { name: 'Club' } });
    const { invitations } = await host.api('POST /clubs/:id/invitations', { params: club, body: { raceId: race.id } });
    told.push(JSON.stringify(invitations));
    await pry(watcher, ...everywhere);

    const running = await start(host, race);
    const games = running.players.map(({ gameId }) => ({ id: gameId }));
    const { ask, frames } = await server.socket(watcher);
    for (const [handle, { id }] of games.entries()) await ask('follow', id, handle);
    await play(host, games[0], ...WIN);
    await pry(watcher, ...everywhere);
    await play(guest, games[1], ...WIN);
    const rematch = await press(guest, 'rematch', race);
    await pry(watcher, ...everywhere, `/races/${race.id}/results.csv`, `/races/${rematch.id}`);
    for (const { id } of games) await pry(watcher, `/games/${id}`, `/games/${id}/log`, `/challenges/${id}`);
    for (const secret of racers.flatMap(({ id, name }) => [id, name])) {
      expect([...told, ...frames].filter((text) => text.includes(secret))).toEqual([]);
    }

    const shown = running.players.map(({ player }) => player);
    expect(running.players.map(({ game }) => game.player)).toEqual(shown);
    expect((await look(watcher, rematch)).players.map(({ player }) => player)).toEqual(shown.toReversed());
    await expect(watcher.api('GET /players/:id', { params: shown[0] })).rejects.toEqual(refusedWith(404));
    await expect(change(guest, rematch, { madeUpNames: false })).rejects.toEqual(refusedWith(409));

    // Nor does a player's own page lead back to the race.
    const listed = async (who: Someone) => [
      (await who.api('GET /players/:id/races', { params: host })).races.length,
      (await who.api('GET /players/:id/games', { params: host })).games.length,
    ];
    expect([await listed(guest), await listed(host)]).toEqual([
      [0, 0],
      [2, 1],
    ]);
    await play(host, await newGame(server, host), ...WIN);
    const raced = { params: { variant, measure: 'score' }, query: { raced: true } } as const;
    expect((await guest.api('GET /leaderboards/:variant/:measure', raced)).entries).toEqual([]);

    const moderator = await server.moderator();
    await watcher.api('POST /reports', { body: { playerId: shown[0].id, reason: 'cheating', gameId: games[0].id } });
    expect((await moderator.api('GET /moderation/reports')).reports).toMatchObject([
      { player: { id: host.id }, games: [games[0]] },
    ]);
    const download = await watcher.api('GET /me/export');
    expect(download.moderation.reportsMade).toMatchObject([{ name: shown[0].name }]);
    expect(JSON.stringify(download)).not.toContain(host.name);
    expect((await host.api('GET /challenges/:id', { params: games[0] })).ghost.player.id).toBe(host.id);
  });

  it('can be switched off only until someone joins, and tell nothing to a host who tries a real id', async () => {
    const { race, racers } = await lobbyOf({ madeUpNames: true }, 'Annabelle');
    const [host, guest] = [racers[0], await server.player('Bobbington')];
    expect((await change(host, race, { madeUpNames: false })).madeUpNames).toBe(false);
    await change(host, race, { madeUpNames: true });
    await press(guest, 'players', race);
    await expect(change(host, race, { madeUpNames: false })).rejects.toEqual(refusedWith(409));
    const { players, removed } = await remove(host, race, guest.id);
    expect([players.length, removed]).toEqual([2, []]);
    await remove(host, race, players[1].player.id);
    await expect(change(host, race, { madeUpNames: false })).rejects.toEqual(refusedWith(409));
    const params = { id: race.id, playerId: guest.id };
    expect((await host.api('DELETE /races/:id/removed/:playerId', { params })).removed).toHaveLength(1);
  });

  it('leave each racer their own id, and let the host remove others by theirs', async () => {
    const { race, racers } = await lobbyOf({}, 'Annabelle', 'Bobbington', 'Cyrilla');
    const [host, guest, early] = racers;
    await remove(host, race, early.id);
    const hidden = await change(host, race, { madeUpNames: true, language: 'ja' });
    expect(hidden).toMatchObject({ hostId: host.id, own: { player: { id: host.id, madeUp: true } } });
    const { player } = hidden.players[1];
    expect(player.name).not.toMatch(/[a-z]/i);
    expect((await look(guest, race)).players[1].player).toEqual({ ...player, id: guest.id });

    const after = await remove(host, race, player.id);
    expect(after.removed).toHaveLength(2);
    expect(JSON.stringify([hidden, after])).not.toMatch(new RegExp(`Bobb|Cyr|${guest.id}|${early.id}`));
    await expect(press(guest, 'players', race)).rejects.toEqual(refusedWith(403, /removed/));
    await host.api('DELETE /races/:id/removed/:playerId', { params: { id: race.id, playerId: player.id } });
    expect((await press(guest, 'players', race)).total).toBe(2);
  });
});
