import type { Handle } from '../../platform/http/router.ts';
import type { Services } from '../../core/services.ts';
import { weekOf } from '../../platform/time.ts';
import { variantBoard } from './names.ts';
import { readBoard } from '../../core/standings/reading.ts';

export function boardRoutes(handle: Handle, { database, clock }: Services): void {
  handle('GET /leaderboards/:variant/:measure', ({ viewerId, params: { variant, measure }, query }) => {
    const period = query.period === 'week' ? weekOf(clock()) : 'all';
    return readBoard(database, variantBoard(variant, period, measure, query.noUndo), viewerId, query);
  });
}
