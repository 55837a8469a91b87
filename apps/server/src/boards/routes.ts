import type { Handle } from '../http/router.ts';
import type { Services } from '../services.ts';
import { weekOf } from '../time.ts';
import { variantBoard } from './names.ts';
import { readBoard } from './reading.ts';

export function boardRoutes(handle: Handle, { database, clock }: Services): void {
  handle('GET /leaderboards/:variant/:measure', ({ viewerId, params: { variant, measure }, query }) => {
    const period = query.period === 'week' ? weekOf(clock()) : 'all';
    return readBoard(database, variantBoard(variant, period, measure, query.noUndo), viewerId, query);
  });
}
