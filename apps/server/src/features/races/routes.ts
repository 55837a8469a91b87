import type { Race } from '@spinneret/protocol';
import { found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { tidyCode } from '../../platform/random.ts';
import type { Services } from '../../core/services.ts';
import { readRaces } from './reading.ts';

const HISTORY_LENGTH = 30;

export function raceRoutes(handle: Handle, services: Services): void {
  const { races, limits } = services;
  const read = async (where: { id: string } | { code: string }): Promise<Race> =>
    found((await readRaces(services, where))[0], 'race');

  handle('POST /races', async ({ asker, body }) => {
    await limits.spend('races', asker.playerId);
    return read({ id: await races.create(asker.playerId, body) });
  });

  handle('GET /races/:id', ({ params }) => read(params));

  handle('GET /race-codes/:code', ({ address, params }) =>
    limits.guess(address, () => read({ code: tidyCode(params.code).replace(/\W/g, '?') })),
  );

  handle('PATCH /races/:id', async ({ asker, params, body }) => {
    await races.configure(params.id, asker.playerId, body);
    return read(params);
  });

  handle('POST /races/:id/players', async ({ asker, params }) => {
    await races.join(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/leave', async ({ asker, params }) => {
    await races.leave(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/start', async ({ asker, params }) => {
    await races.start(params.id, asker.playerId);
    return read(params);
  });

  handle('POST /races/:id/rematch', async ({ asker, params }) => {
    await limits.spend('races', asker.playerId);
    // Reading applies a deadline that has just passed.
    await read(params);
    return read({ id: await races.rematch(params.id, asker.playerId) });
  });

  // A lobby's id is its invitation, so only its own players find it here.
  handle('GET /players/:id/races', async ({ viewerId, params }) => {
    const where = {
      racers: { some: { playerId: params.id } },
      ...(viewerId !== params.id && { dealId: { not: null } }),
    };
    return { races: await readRaces(services, where, HISTORY_LENGTH) };
  });
}
