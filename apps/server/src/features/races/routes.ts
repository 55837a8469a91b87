import type { Race } from '@spinneret/protocol';
import { found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { tidyCode } from '../../platform/random.ts';
import type { Parts } from '../../core/core.ts';
import type { Lobbies } from './lobbies.ts';

const HISTORY_LENGTH = 30;

export function raceRoutes(handle: Handle, lobbies: Lobbies, { contests, limits }: Parts<'contests' | 'limits'>): void {
  const read = async (where: { id: string } | { code: string }): Promise<Race> =>
    found((await contests.read(where))[0], 'error.noSuch.race');

  handle('POST /races', async ({ asker, body }) => {
    await limits.spend('races', asker.playerId);
    return read({ id: await lobbies.create(asker.playerId, body) });
  });

  handle('GET /races/:id', ({ params }) => read(params));

  handle('GET /race-codes/:code', ({ address, params }) =>
    limits.guess(address, () => read({ code: tidyCode(params.code).replace(/\W/g, '?') })),
  );

  handle('PATCH /races/:id', async ({ asker, params, body }) => {
    await lobbies.configure(params.id, asker.playerId, body);
    return read(params);
  });

  handle('POST /races/:id/players', async ({ asker, params }) => {
    await lobbies.join(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/leave', async ({ asker, params }) => {
    await lobbies.leave(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/start', async ({ asker, params }) => {
    await lobbies.start(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/rematch', async ({ asker, params }) => {
    await limits.spend('races', asker.playerId);
    // Reading applies a deadline that has just passed.
    await read(params);
    return read({ id: await lobbies.rematch(params.id, asker.playerId) });
  });

  // A lobby's id is its invitation, so only its own players find it here.
  handle('GET /players/:id/races', async ({ viewerId, params }) => {
    const where = {
      entrants: { some: { playerId: params.id } },
      ...(viewerId !== params.id && { dealId: { not: null } }),
    };
    return { races: await contests.read(where, HISTORY_LENGTH) };
  });
}
