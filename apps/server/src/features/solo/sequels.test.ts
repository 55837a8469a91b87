import { traitsOf } from '@spinneret/protocol';
import { expect, it } from 'vitest';
import { HOUR, MINUTE, dateOf } from '../../platform/time.ts';
import { WIN, WIN_SCORE, dailyGame, newGame, play, runRace, storeDaily, variant } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();

const restart = (who, { id }) => who.api('POST /games/:id/restart', { params: { id }, body: {} });
const carryOn = (who, { id }) => who.api('POST /games/:id/copies', { params: { id }, body: { carryOn: true } });
const currentOf = async (who) => (await who.api('GET /me')).me;

async function statisticsOf(who) {
  const { variants } = await who.api('GET /players/:id', { params: { id: who.id } });
  return variants.find((each) => each.variant === variant);
}

it('makes one game of a restart that is sent twice, and another once that has been played', async () => {
  const owner = await server.player();
  const game = await play(owner, await newGame(server, owner), WIN[0]);
  const [one, other] = await Promise.all([restart(owner, game), restart(owner, game)]);
  expect([other.id, (await restart(owner, game)).id]).toEqual([one.id, one.id]);
  await play(owner, one, WIN[0]);
  expect(await restart(owner, game)).toMatchObject({ seq: 0, id: expect.not.stringMatching(one.id) });
});

it("keeps a challenge's ghost through restarts, and the win reaches the sender", async () => {
  const [sender, friend] = [await server.player(), await server.player()];
  const ghost = await play(sender, await newGame(server, sender), ...WIN);
  const first = await friend.api('POST /challenges/:id/games', { params: ghost, body: {} });
  const third = await restart(friend, await restart(friend, first));
  expect(third).toMatchObject({ origin: 'copy', cameFrom: 'challenge', ghostGameId: ghost.id });
  expect(traitsOf(third)).toMatchObject({ ghost: true, pauses: false });
  await play(friend, third, ...WIN);
  const { attempts } = await sender.api('GET /challenges/:id', { params: ghost });
  expect(attempts[0]).toMatchObject({ id: third.id, status: 'won', firstTry: false });
});

it("keeps a daily's result panel through a restart, and not its rank", async () => {
  const [owner, date] = [await server.player(), dateOf(server.now)];
  await storeDaily(server, date);
  const second = await restart(owner, await dailyGame(owner, date));
  expect(second).toMatchObject({ ranked: false, dailyDate: date });
  expect(traitsOf(second)).toMatchObject({ dailyResult: true, daily: false });
});

it("counts a carried-on game with all its time and undos, but not somebody else's", async () => {
  const [owner, rival] = [await server.player(), await server.player()];
  const { race, games, reread } = await runRace(server, [owner, rival]);
  await play(owner, games[0], WIN[0], 'undo');
  server.now += MINUTE;
  await play(owner, games[0], WIN[0]);
  server.now = race.deadline + HOUR;
  await reread();

  const carried = await carryOn(owner, games[0]);
  expect(carried).toMatchObject({ origin: 'copy', cameFrom: 'race', ranked: false, duration: MINUTE, undos: 1 });
  expect((await carryOn(owner, games[0])).id).toBe(carried.id);
  server.now += MINUTE;
  await play(owner, carried, ...WIN.slice(1));
  expect(await statisticsOf(owner)).toMatchObject({
    won: 1,
    noUndoWins: 0,
    bestTime: 2 * MINUTE,
    bestScore: WIN_SCORE - 2,
  });

  await play(rival, await carryOn(rival, games[0]), ...WIN.slice(1));
  expect(await statisticsOf(rival)).toBeUndefined();
});

it('begins a practice game at any move of an ended game, and counts it nowhere', async () => {
  const owner = await server.player();
  const from = ({ id }, fromSeq) => owner.api('POST /games/:id/copies', { params: { id }, body: { fromSeq } });
  const begun = await play(owner, await newGame(server, owner), 'peek', WIN[0]);
  await expect(from(begun, 1)).rejects.toMatchObject({ status: 403 });
  const won = await play(owner, begun, ...WIN.slice(1));
  await expect(from(won, won.seq)).rejects.toMatchObject({ status: 409 });
  await expect(from(won, won.seq + 1)).rejects.toThrow(`only ${won.seq} actions`);

  const practice = await from(won, 2);
  expect(practice).toMatchObject({ status: 'playing', ranked: false, seq: 1, view: begun.view, score: begun.score });
  expect(await play(owner, practice, ...WIN.slice(1))).toMatchObject({ status: 'won' });
  expect(await statisticsOf(owner)).toMatchObject({ played: 1, won: 1 });
});

it('makes the plays of a second try in the new game, unless they are illegal or win it', async () => {
  const owner = await server.player();
  const { id } = await play(owner, await newGame(server, owner), WIN[0], 'resign');
  const from = (plays) => owner.api('POST /games/:id/copies', { params: { id }, body: { fromSeq: 0, plays } });
  await expect(from(['0>0:1'])).rejects.toMatchObject({ code: 'illegal_action' });
  await expect(from(['resign'])).rejects.toMatchObject({ status: 400 });
  await expect(from(WIN)).rejects.toMatchObject({ status: 409 });

  const practice = await from(WIN.slice(0, -1));
  expect(practice).toMatchObject({ origin: 'import', ranked: false, seq: WIN.length - 1 });
  expect(await play(owner, practice, WIN.at(-1))).toMatchObject({ status: 'won' });
  expect(await statisticsOf(owner)).toMatchObject({ played: 1, won: 0 });
});

it('lets no untouched deal displace the game in progress', async () => {
  const owner = await server.player();
  const played = await play(owner, await newGame(server, owner), WIN[0]);
  const playedAt = server.now;
  server.now += MINUTE;
  await newGame(server, owner);
  expect(await currentOf(owner)).toMatchObject({ currentGameId: played.id, currentGamePlayedAt: playedAt });
  server.now += MINUTE;
  await play(owner, played, 'resign');
  expect(await currentOf(owner)).toMatchObject({ currentGameId: null });
  const untouched = await newGame(server, owner);
  expect(await currentOf(owner)).toMatchObject({ currentGameId: untouched.id, currentGamePlayedAt: null });
});
