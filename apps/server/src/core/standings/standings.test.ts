import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, SECOND, dateOf } from '../../platform/time.ts';
import { mergePlayers } from '../../testing/clubs.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, storeDaily } from '../../testing/games.ts';
import { type Someone, useServer } from '../../testing/server.ts';
import { changeGame } from '../games/changes.ts';

const server = useServer();

const rowsOf = (playerId: string) =>
  server.services.database.standing.findMany({ where: { playerId }, orderBy: { board: 'asc' } });

const hint = (who: Someone, { id }: { id: string }) =>
  who.api('POST /games/:id/hints', { params: { id }, body: { key: 'late' } });

async function expectSameAsRebuilt(playerId: string) {
  const { database, hooks } = server.services;
  const kept = await rowsOf(playerId);
  await database.standing.deleteMany({ where: { playerId } });
  for (const each of hooks) await each.relisted?.(database, playerId);
  expect(kept).toEqual(await rowsOf(playerId));
  expect(kept).not.toEqual([]);
}

it('keeps the rows that a rebuild would write, through late hints, changed marks and a merge', async () => {
  const { database, hooks } = server.services;
  const plan = fc.record({
    side: fc.constantFrom(0, 1),
    daily: fc.constantFrom(false, false, true),
    opening: fc.constantFrom([], DAWDLE, [WIN[3], 'undo']),
    seconds: fc.constantFrom(0, 10, 20),
    then: fc.constantFrom([], ['hint'], [{ copied: true }], [{ fast: true }, { fast: false }], [{ ranked: false }]),
  });
  const history = fc.array(fc.array(plan, { minLength: 4, maxLength: 5 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(history, async (days) => {
      const players = [await server.player(), await server.player()];
      const played = [];
      for (const plans of days) {
        server.now += 4 * DAY;
        const date = dateOf(server.now);
        await storeDaily(server, date);
        for (const { side, daily, opening, seconds, then } of plans) {
          const who = players[side];
          const game = await (daily ? dailyGame(who, date) : newGame(server, who));
          const [first, ...rest] = [...opening, ...WIN];
          await play(who, game, first);
          server.now += seconds * SECOND;
          played.push({ who, then, game: await play(who, game, ...rest) });
        }
      }
      for (const { who, then, game } of played) {
        for (const change of then) {
          if (change === 'hint') await hint(who, game);
          else await changeGame(database, hooks, await database.game.findUnique({ where: { id: game.id } }), change);
        }
      }
      await mergePlayers(players[0], players[1]);
      await expectSameAsRebuilt(players[1].id);
    }),
    { seed: 1, numRuns: 4, endOnFailure: true },
  );
});

it('writes only the rows that a late hint or a merge changes', async () => {
  const { database } = server.services;
  const [player, visitor] = [await server.player(), await server.player()];
  await play(player, await newGame(server, player), ...WIN);
  server.now += 7 * DAY;
  const latest = await play(player, await newGame(server, player), ...DAWDLE, ...WIN);
  const versions = () =>
    database.$queryRaw<
      { row: string }[]
    >`SELECT board || ' ' || xmin AS row FROM standings WHERE player_id = ${player.id}`;
  const before = (await versions()).map(({ row }) => row);

  await hint(player, latest);
  await mergePlayers(visitor, player);
  const written = (await versions()).filter(({ row }) => !before.includes(row)).map(({ row }) => row.split(' ')[0]);
  expect(written.sort()).toEqual(['spider-4/all/wins/no-undo/unaided', 'spider-4/all/wins/unaided']);
  await expectSameAsRebuilt(player.id);
});
