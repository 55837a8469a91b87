import { DAILY_VARIANT_IDS, VARIANTS } from '@spinneret/engine';
import { traitsOf } from '@spinneret/protocol';
import { listGames } from '../../core/games/queries.ts';
import { scoresOn } from '../../core/standings/deal-boards.ts';
import { twinOf } from '../../core/standings/hooks.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Parts } from '../../core/core.ts';
import { dailyBoard } from './board.ts';
import type { Dailies } from './dailies.ts';
import { closesAt, openDates } from './days.ts';
import { dailyGamesOf, dayOf, daysWonInTime, firstVisitOf, markOf } from './history.ts';
import { streakOf } from './streak.ts';

const BAND_WIDTH = 50;

export function dailyRoutes(
  handle: Handle,
  dailies: Dailies,
  parts: Parts<'database' | 'clock' | 'limits' | 'endings' | 'reader' | 'standings'>,
): void {
  const { database, clock, limits, endings, reader, standings } = parts;

  /** A closed day is read only after its unfinished games have reached the board. */
  async function settle(date: string): Promise<void> {
    await dailies.requireOpened(date);
    if (clock() >= closesAt(date)) await endings.expireOverdue({ deadline: new Date(closesAt(date)) });
  }

  handle('GET /dailies/:date', async ({ viewerId, params: { date }, query }) => {
    await settle(date);
    const games = viewerId
      ? await listGames(database, { playerId: viewerId, deal: { dailies: { some: { date } } } })
      : [];
    const places = await standings.placesOn(
      DAILY_VARIANT_IDS.map((variant) => twinOf(dailyBoard(date, variant), query.among)),
      viewerId,
    );
    return {
      date,
      closesAt: closesAt(date),
      open: clock() < closesAt(date),
      dailies: DAILY_VARIANT_IDS.map((variant, index) => {
        const own = games.filter((game) => game.variant === variant);
        return {
          variant,
          players: places[index]?.total ?? 0,
          firstGame: own.at(-1) ?? null,
          unfinishedGame: own.findLast(({ status }) => status === 'playing') ?? null,
          mark: markOf(own.filter((game) => traitsOf(game).witnessed)),
          rank: places[index]?.rank ?? null,
        };
      }),
    };
  });

  handle('POST /dailies/:date/:variant/games', async ({ asker: { playerId }, address, params: { date, variant } }) => {
    await limits.spend('games', playerId);
    return reader.game(await dailies.gameFor(playerId, address, date, variant), playerId);
  });

  handle('GET /dailies/:date/:variant/leaderboard', async ({ viewerId, params: { date, variant }, query }) => {
    await settle(date);
    return standings.read(dailyBoard(date, variant), viewerId, query);
  });

  handle('GET /dailies/:date/:variant/scores', async ({ params: { date, variant }, query }) => {
    await settle(date);
    const board = twinOf(dailyBoard(date, variant), query.among);
    return { step: BAND_WIDTH, bands: await scoresOn(database, board, VARIANTS[variant], BAND_WIDTH) };
  });

  handle('GET /calendar/:month', async ({ viewerId, params: { month } }) => {
    const games = viewerId ? await dailyGamesOf(database, viewerId) : [];
    const dates = new Set(games.map(({ date }) => date).filter((date) => date.startsWith(month)));
    const { streak, next, mayMissADay, forgiven } = streakOf(daysWonInTime(games), clock());
    return {
      firstDate: await dailies.firstDate(),
      days: [...dates].map((date) =>
        dayOf(
          date,
          games.filter((game) => game.date === date),
        ),
      ),
      streak,
      streakDay: next ? { date: next, closesAt: closesAt(next) } : null,
      mayMissADay,
      forgivenDates: forgiven.filter((date) => date.startsWith(month)).sort(),
      openDates: openDates(clock()),
      firstVisitAt: viewerId === null ? null : await firstVisitOf(database, viewerId),
    };
  });
}
