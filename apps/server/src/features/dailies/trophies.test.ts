import { expect, it } from 'vitest';
import { addDays } from '../../platform/time.ts';
import { WIN, dailyGame, play, storeDaily } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';
import { trophiesOf } from './trophies.ts';

const server = useServer();

const wins = (month: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({ date: addDays(`${month}-01`, index), status: 'won', hints: 0 }));

it.each([
  ['2030-03', 9, undefined],
  ['2030-03', 10, 'bronze'],
  ['2030-03', 20, 'silver'],
  ['2030-03', 30, 'silver'],
  ['2030-03', 31, 'gold'],
  ['2030-02', 28, 'gold'],
  ['2032-02', 28, 'silver'],
])('in %s, %i days won earn %s, however many games of each were won', (month, days, metal) => {
  expect(trophiesOf([...wins(month, days), ...wins(month, days)])[0]?.metal).toBe(metal);
});

it('keeps a trophy on the player’s page, with its days of hints, and forgives a day after a week', async () => {
  const player = await server.player();
  for (const day of [1, 2, 3, 4, 5, 6, 7, 9, 10, 11]) {
    const date = addDays('2030-03-31', day);
    server.now = Date.parse(`${date}T12:00:00Z`);
    await storeDaily(server, date);
    const game = await dailyGame(player, date);
    if (day === 2) await player.api('POST /games/:id/hints', { params: { id: game.id }, body: {} });
    await play(player, game, ...WIN);
  }
  const month = await player.api('GET /calendar/:month', { params: { month: '2030-04' } });
  expect(month).toMatchObject({ streak: { current: 10 }, mayMissADay: false, forgivenDates: ['2030-04-08'] });
  expect(month.days.filter(({ hinted }) => hinted)).toEqual([
    { date: '2030-04-02', mark: 'won-no-undo', hinted: true },
  ]);

  server.now = Date.parse('2031-04-01');
  expect(await server.stranger.api('GET /players/:id', { params: { id: player.id } })).toMatchObject({
    dailyStreak: { current: 0, best: 10 },
    trophies: [{ month: '2030-04', metal: 'bronze', days: 10, hintedDays: 1 }],
  });
});
