import type { Feature } from '../../core/core.ts';
import { MINUTE, SECOND } from '../../platform/time.ts';
import { Lobbies } from './lobbies.ts';
import { racePreviews } from './preview.ts';
import { removalHooks } from './removals.ts';
import { raceRoutes } from './routes.ts';
import { Starts } from './starts.ts';

export const races: Feature = {
  hooks: removalHooks,
  previews: racePreviews,
  serve(handle, core) {
    const lobbies = new Lobbies(core);
    const starts = new Starts(lobbies, core);
    raceRoutes(handle, lobbies, starts, core);
    core.jobs.define('startRace', {
      find: () => starts.due(),
      run: (id) => starts.onSchedule(id),
      // Races that are set for the same hour must not wait for each other's deals.
      batch: 100,
      concurrency: 100,
      retryAfter: 5 * SECOND,
      // One that is still wanted is found again.
      dropAfter: MINUTE,
    });
  },
};
