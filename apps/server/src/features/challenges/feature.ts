import { VARIANT_IDS } from '@spinneret/engine';
import type { Feature } from '../../core/core.ts';
import { MINUTE } from '../../platform/time.ts';
import { Bot } from './bot.ts';
import { challengeRoutes } from './routes.ts';

export const challenges: Feature = {
  serve(handle, core) {
    const bot = new Bot(core.database, core.solver, core.clock);
    challengeRoutes(handle, bot, core);
    if (core.settings.SOLVE_AHEAD) core.chores.every(MINUTE, () => bot.playAhead(VARIANT_IDS));
  },
};
