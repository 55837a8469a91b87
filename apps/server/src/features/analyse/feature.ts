import { VARIANTS, parseView } from '@spinneret/engine';
import type { Feature } from '../../core/core.ts';
import { valid } from '../../platform/failure.ts';
import { tablePreviews } from './preview.ts';

/** In actions. One question compares a table with many of the asker's own. */
const MATCHING_COST = 10;

/** Tables are analysed in the page, and live in its address. Nothing is stored here. */
export const analyse: Feature = {
  previews: () => tablePreviews,
  serve(handle, { dealGuard, limits }) {
    handle('POST /games/matching', async ({ viewerId, body }) => {
      const view = valid(parseView(VARIANTS[body.variant], body.view));
      if (viewerId === null) return { game: null };
      await limits.spend('actions', viewerId, MATCHING_COST);
      return { game: await dealGuard.ownGameShowing(viewerId, view) };
    });
  },
};
