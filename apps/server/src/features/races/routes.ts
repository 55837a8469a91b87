import { type Race, readCode } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { calendarOf } from '../../platform/calendar.ts';
import { Failure, found } from '../../platform/failure.ts';
import { giveWay } from '../../platform/lanes.ts';
import type { Handle } from '../../platform/http/router.ts';
import { languageFor } from '../../platform/languages.ts';
import { eventOf } from './calendar.ts';
import type { Lobbies } from './lobbies.ts';
import { readRemovals, withRemoved } from './removals.ts';
import { resultsAsCsv } from './results.ts';
import type { Starts } from './starts.ts';

const HISTORY_LENGTH = 30;
/** A crowd mistypes often, and a race's code gives away far less than a player's. */
const GUESS_SHARE = 0.1;

export function raceRoutes(
  handle: Handle,
  lobbies: Lobbies,
  starts: Starts,
  { clock, contests, database, limits }: Parts<'clock' | 'contests' | 'database' | 'limits'>,
): void {
  async function read(id: string, viewerId: string | null, page?: number): Promise<Race> {
    const view = found(await contests.one(id, viewerId), 'error.noSuch.race');
    const race = view.page(viewerId, page);
    const hosting = viewerId === view.hostId;
    const concerned = viewerId && view.status === 'waiting' && (hosting || !race.own);
    const removals = concerned ? await readRemovals(database, view.contest, hosting ? undefined : viewerId) : [];
    return withRemoved(race, view, viewerId, removals);
  }

  handle('POST /races', async ({ asker: { playerId }, body, createOnce }) => {
    await limits.spend('races', playerId);
    return createOnce(
      (id) => lobbies.create(id, playerId, body),
      (id) => read(id, playerId),
    );
  });

  handle('GET /races/:id', ({ viewerId, params, query }) => read(params.id, viewerId, query.page));

  handle('GET /races/:id/results.csv', async ({ params, query, origin }) => {
    const view = found(await contests.one(params.id, null), 'error.noSuch.race');
    if (view.status !== 'finished') throw new Failure('conflict', 'error.raceUnfinished');
    await giveWay();
    return resultsAsCsv(view.racers(), origin(), languageFor(query.lang));
  });

  handle('GET /races/:id/calendar.ics', async ({ params, query, origin }) => {
    const race = await lobbies.lobby(database, params.id);
    return calendarOf([eventOf(race, origin(), languageFor(query.lang))], clock());
  });

  handle('GET /race-codes/:code', async ({ viewerId, address, params }) => {
    const lookUp = async (): Promise<Race> => {
      const [view] = await contests.latest({ code: readCode(params.code) });
      return found(view, 'error.noSuch.race').page(viewerId);
    };
    return limits.guess(address, lookUp, GUESS_SHARE);
  });

  handle('PATCH /races/:id', async ({ asker: { playerId }, params: { id }, body }) => {
    await lobbies.configure(id, playerId, body);
    return read(id, playerId);
  });

  handle('POST /races/:id/players', async ({ asker: { playerId }, params: { id } }) => {
    await lobbies.join(id, playerId);
    return read(id, playerId);
  });

  handle('DELETE /races/:id/players/:playerId', async ({ asker: { playerId }, params }) => {
    await lobbies.remove(params.id, playerId, params.playerId);
    return read(params.id, playerId);
  });

  handle('DELETE /races/:id/removed/:playerId', async ({ asker: { playerId }, params }) => {
    await lobbies.letBack(params.id, playerId, params.playerId);
    return read(params.id, playerId);
  });

  handle('POST /races/:id/leave', async ({ asker: { playerId }, params: { id } }) => {
    await lobbies.remove(id, playerId, playerId);
    return read(id, playerId);
  });

  handle('POST /races/:id/start', async ({ asker: { playerId }, params: { id }, body }) => {
    await starts.byHost(id, playerId, body);
    return read(id, playerId);
  });

  handle('POST /races/:id/end', async ({ asker: { playerId }, params: { id } }) => {
    await lobbies.end(id, playerId);
    return read(id, playerId);
  });

  handle('POST /races/:id/rematch', async ({ asker: { playerId }, params: { id } }) => {
    await limits.spend('races', playerId);
    // Reading applies a deadline that has just passed.
    await read(id, playerId);
    return read(await lobbies.rematch(id, playerId), playerId);
  });

  // A lobby's id is its invitation, so only its own players find it here. Nor may others learn who had a made-up name.
  handle('GET /players/:id/races', async ({ viewerId, params, query }) => {
    const where = {
      ...(query.unfinished && { finishedAt: null }),
      entrants: { some: { playerId: params.id } },
      ...(viewerId !== params.id && { dealId: { not: null }, madeUpNames: false }),
    };
    return { races: (await contests.latest(where, HISTORY_LENGTH)).map((view) => view.glance(params.id)) };
  });
}
