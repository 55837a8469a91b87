import { PROGRESS_INTERVAL } from '../../core/contests/progress.ts';
import type { Feature } from '../../core/core.ts';
import { MINUTE, SECOND } from '../../platform/time.ts';
import { LargeRaces } from './large-races.ts';
import { Lobbies } from './lobbies.ts';
import { racePreviews } from './preview.ts';
import { removalHooks } from './removals.ts';
import { raceRoutes } from './routes.ts';
import { Starts } from './starts.ts';
import { waitingInRaces } from './waiting.ts';

/** In milliseconds: the most by which the news of a large race's start is late. */
const SENDING_PAUSE = 50;

export const races: Feature = {
  hooks: { ...removalHooks, ...waitingInRaces },
  previews: racePreviews,
  serve(handle, core) {
    const lobbies = new Lobbies(core);
    const starts = new Starts(lobbies, core);
    raceRoutes(handle, lobbies, starts, core);
    const large = new LargeRaces(core);
    core.jobs.every(PROGRESS_INTERVAL, () => large.look());
    core.jobs.every(SENDING_PAUSE, () => large.sendDue());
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
