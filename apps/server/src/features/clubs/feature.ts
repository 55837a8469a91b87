import type { Feature } from '../../core/core.ts';
import { describeZone } from '../../platform/time-zones.ts';
import { clubRoutes } from './club-routes.ts';
import { clubHooks } from './hooks.ts';
import { clubPreviews } from './preview.ts';
import { roundRoutes } from './round-routes.ts';
import { RoundScheduler } from './schedule.ts';
import { seasonRoutes } from './season-routes.ts';
import { dueSeasons, endSeasons } from './seasons.ts';
import { waitingInClubs } from './waiting.ts';

export const clubs: Feature = {
  hooks: { ...clubHooks, ...waitingInClubs },
  previews: clubPreviews,
  serve(handle, core) {
    const scheduler = new RoundScheduler(core);
    clubRoutes(handle, core);
    roundRoutes(handle, scheduler, core);
    seasonRoutes(handle, core);
    handle('GET /time-zone', ({ query }) => Promise.resolve(describeZone(query.name, core.clock())));
    core.jobs.define('openRound', { find: () => scheduler.dueClubs(), run: (id) => scheduler.openDue(id), batch: 20 });
    core.jobs.define('endSeason', { find: () => dueSeasons(core), run: (id) => endSeasons(core, { id }), batch: 20 });
  },
};
