import type { Feature } from '../../core/core.ts';
import { startRoutes } from './starts.ts';
import { tableRoutes } from './table.ts';

export const solo: Feature = {
  serve(handle, core) {
    startRoutes(handle, core);
    tableRoutes(handle, core);
  },
};
