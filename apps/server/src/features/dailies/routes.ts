import { VARIANT_IDS } from '@spinneret/engine';
import { dailyBoard } from '../boards/names.ts';
import { placesOn, readBoard } from '../../core/standings/reading.ts';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Services } from '../../core/services.ts';
import { closesAt } from './days.ts';
import { dailyGamesOf, markOf, streakOf } from './history.ts';

const BAND_WIDTH = 50;

export function dailyRoutes(handle: Handle, { database, clock, limits, dailies, endings, reader }: Services): void {
  /** A closed day is read only after its unfinished games have reached the board. */
  async function settle(date: string): Promise<void> {
    await dailies.requireOpened(date);
    if (clock() >= closesAt(date)) await endings.expireOverdue({ deadline: new Date(closesAt(date)) });
  }

  handle('GET /dailies/:date', async ({ viewerId, params: { date } }) => {
    await settle(date);
    const games = viewerId
      ? await database.game.findMany({
          where: { playerId: viewerId, deal: { dailies: { some: { date } } } },
          include: WITH_PLAYER,
          orderBy: { number: 'asc' },
        })
      : [];
    const places = await placesOn(
      database,
      VARIANT_IDS.map((variant) => dailyBoard(date, variant, false)),
      viewerId,
    );
    return {
      date,
      closesAt: closesAt(date),
      open: clock() < closesAt(date),
      dailies: VARIANT_IDS.map((variant, index) => {
        const own = games.filter((game) => game.variant === variant);
        const unfinished = own.find(({ status }) => status === 'playing');
        return {
          variant,
          players: places[index]?.total ?? 0,
          firstGame: own[0] ? summaryOf(own[0]) : null,
          unfinishedGame: unfinished ? summaryOf(unfinished) : null,
          mark: markOf(own.filter(({ origin }) => origin !== 'import')),
          rank: places[index]?.rank ?? null,
        };
      }),
    };
  });

  handle('POST /dailies/:date/:variant/games', async ({ asker: { playerId }, params: { date, variant } }) => {
    await limits.spend('games', playerId);
    return reader.game(await dailies.gameFor(playerId, date, variant), playerId);
  });

  handle('GET /dailies/:date/:variant/leaderboard', async ({ viewerId, params: { date, variant }, query }) => {
    await settle(date);
    return readBoard(database, dailyBoard(date, variant, query.noUndo), viewerId, query);
  });

  handle('GET /dailies/:date/:variant/scores', async ({ params: { date, variant } }) => {
    await settle(date);
    const bands = await database.$queryRaw<{ from: number; games: number; wins: number }[]>`
      SELECT (floor(score::float8 / ${BAND_WIDTH}) * ${BAND_WIDTH})::int AS "from",
        count(*)::int AS games, (count(*) FILTER (WHERE status = 'won'))::int AS wins
      FROM standings JOIN games ON games.id = game_id
      WHERE board = ${dailyBoard(date, variant, false)} GROUP BY 1 ORDER BY 1`;
    return { step: BAND_WIDTH, bands };
  });

  handle('GET /calendar/:month', async ({ viewerId, params: { month } }) => {
    const games = viewerId ? await dailyGamesOf(database, viewerId) : [];
    const dates = new Set(games.map(({ date }) => date).filter((date) => date.startsWith(month)));
    return {
      firstDate: await dailies.firstDate(),
      days: [...dates].map((date) => ({ date, mark: markOf(games.filter((game) => game.date === date)) ?? 'tried' })),
      streak: streakOf(games, clock()),
    };
  });
}
