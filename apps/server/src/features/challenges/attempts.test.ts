import { BOARD_PAGE_SIZE } from '@spinneret/protocol';
import { expect, it } from 'vitest';
import { readDeal } from '../../core/games/deals.ts';
import { insertGame } from '../../core/games/new-game.ts';
import { DAWDLE, WIN, newGame, play } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();

const take = (who, { id }) => who.api('POST /challenges/:id/games', { params: { id }, body: {} });
const readOf = (who, { id }, query = {}) => who.api('GET /challenges/:id', { params: { id }, query });

async function winIn(milliseconds, who, game) {
  await play(who, game, WIN[0]);
  server.now += milliseconds;
  return play(who, game, ...WIN.slice(1));
}

async function offer(sender) {
  const ghost = await winIn(10_000, sender, await newGame(server, sender));
  await sender.api('POST /challenges', { body: { gameId: ghost.id } });
  return ghost;
}

it('places only first tries, and a game of any kind on those cards spends one', async () => {
  const [sender, quick, equal, trier, copier, busy] = await Promise.all([1, 2, 3, 4, 5, 6].map(() => server.player()));
  const ghost = await offer(sender);
  const best = await winIn(5000, quick, await take(quick, ghost));
  const level = await winIn(10_900, equal, await take(equal, ghost));
  const resigned = await play(trier, await take(trier, ghost), WIN[0], 'resign');
  const retry = await winIn(1000, trier, await take(trier, ghost));
  await copier.api('POST /imports', { body: { record: await copier.api('GET /games/:id/record', { params: ghost }) } });
  const copied = await winIn(1000, copier, await take(copier, ghost));
  const unfinished = await take(busy, ghost);

  const challenge = await readOf(server.stranger, ghost, { order: 'place' });
  expect(challenge).toMatchObject({ ghost: { place: 2 }, total: 6, own: [] });
  expect(challenge.attempts.map(({ id, firstTry, place }) => [id, firstTry, place])).toEqual([
    [best.id, true, 1],
    [level.id, true, 2],
    [resigned.id, true, 4],
    [unfinished.id, true, null],
    [copied.id, false, null],
    [retry.id, false, null],
  ]);
});

it("pages the attempts, the latest first, and always gives the asker's own", async () => {
  const [sender, early, keen] = [await server.player(), await server.player(), await server.player()];
  const ghost = await offer(sender);
  const attempt = await take(early, ghost);
  const { database, store } = server.services;
  const deal = readDeal((await store.row(ghost.id)).deal);
  const again = { playerId: keen.id, deal, origin: 'challenge', ghostGameId: ghost.id, beganAt: server.now } as const;
  await database.$transaction(async (transaction) => {
    for (let made = 0; made < BOARD_PAGE_SIZE + 5; made++) await insertGame(transaction, again);
  });

  const first = await readOf(early, ghost);
  expect(first).toMatchObject({ total: BOARD_PAGE_SIZE + 6, own: [{ id: attempt.id }] });
  expect(first.attempts.map(({ player }) => player.id)).toEqual(Array(BOARD_PAGE_SIZE).fill(keen.id));
  const { attempts, own } = await readOf(keen, ghost, { page: 2 });
  expect([attempts.length, attempts.at(-1).id]).toEqual([6, attempt.id]);
  expect([own.length, own.at(-1).firstTry]).toEqual([BOARD_PAGE_SIZE + 1, true]);
});

it("shows a private player's attempt to them, and to the sender once it has ended", async () => {
  const [sender, shy] = [await server.player(), await server.player()];
  const ghost = await offer(sender);
  await shy.api('PATCH /me', { body: { private: true } });
  const attempt = await take(shy, ghost);
  expect((await readOf(sender, ghost)).attempts).toEqual([]);
  await play(shy, attempt, 'resign');
  const answers = await Promise.all([sender, shy, server.stranger].map((who) => readOf(who, ghost)));
  expect(answers.map(({ attempts, total }) => [attempts.length, total])).toEqual([
    [1, 1],
    [1, 1],
    [0, 0],
  ]);
});

it('lists the challenges that a player has sent and received, each once', async () => {
  const [sender, friend] = [await server.player(), await server.player()];
  const [ghost, untaken] = [await offer(sender), await offer(sender)];
  const first = await play(friend, await take(friend, ghost), 'resign');
  await take(friend, ghost);
  await take(sender, ghost);
  expect(await sender.api('GET /me/challenges')).toMatchObject({
    sent: [
      { ghost: { id: untaken.id }, takers: 0 },
      { ghost: { id: ghost.id }, takers: 1 },
    ],
    received: [],
  });
  expect(await friend.api('GET /me/challenges')).toMatchObject({
    sent: [],
    received: [{ ghost: { id: ghost.id }, attempt: { id: first.id } }],
  });
});

it('places someone who made no move behind a sender who played, whatever the scores', async () => {
  const [sender, friend] = [await server.player(), await server.player()];
  const ghost = await play(sender, await newGame(server, sender), DAWDLE[0], 'resign');
  expect((await play(friend, await take(friend, ghost), 'resign')).score).toBeGreaterThan(ghost.score);
  expect(await readOf(friend, ghost)).toMatchObject({ ghost: { place: 1 }, own: [{ place: 2 }] });
});
