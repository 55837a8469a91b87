import { type Race, readCode } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { calendarOf } from '../../platform/calendar.ts';
import { found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { languageFor } from '../../platform/languages.ts';
import { eventOf } from './calendar.ts';
import { hostOf } from './host.ts';
import type { Lobbies } from './lobbies.ts';
import { listRemoved } from './removals.ts';
import type { Starts } from './starts.ts';

const HISTORY_LENGTH = 30;

function withHost(race: Race): Race {
  if (race.status !== 'waiting') return race;
  const seats = race.players.map(({ player, absent }) => ({ playerId: player.id, absent }));
  return { ...race, hostId: hostOf(seats, race.scheduledAt, race.now) };
}

export function raceRoutes(
  handle: Handle,
  lobbies: Lobbies,
  starts: Starts,
  { clock, contests, database, limits }: Parts<'clock' | 'contests' | 'database' | 'limits'>,
): void {
  async function read(id: string, viewerId: string | null): Promise<Race> {
    const race = withHost(found(await contests.one(id, viewerId), 'error.noSuch.race'));
    return race.status === 'waiting' ? { ...race, removed: await listRemoved(database, race, viewerId) } : race;
  }

  handle('POST /races', async ({ asker: { playerId }, body, createOnce }) => {
    await limits.spend('races', playerId);
    return createOnce(
      (id) => lobbies.create(id, playerId, body),
      (id) => read(id, playerId),
    );
  });

  handle('GET /races/:id', ({ viewerId, params }) => read(params.id, viewerId));

  handle('GET /races/:id/calendar.ics', async ({ params, query, origin }) => {
    const race = await lobbies.lobby(database, params.id);
    return calendarOf([eventOf(race, origin(), languageFor(query.lang))], clock());
  });

  handle('GET /race-codes/:code', ({ address, params }) =>
    limits.guess(address, async () => {
      const [race] = await contests.read({ code: readCode(params.code) });
      return withHost(found(race, 'error.noSuch.race'));
    }),
  );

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

  // A lobby's id is its invitation, so only its own players find it here.
  handle('GET /players/:id/races', async ({ viewerId, params }) => {
    const where = {
      entrants: { some: { playerId: params.id } },
      ...(viewerId !== params.id && { dealId: { not: null } }),
    };
    return { races: (await contests.read(where, HISTORY_LENGTH)).map(withHost) };
  });
}
