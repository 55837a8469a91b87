import type { Feature } from '../../core/core.ts';
import { gamePreviews } from './preview.ts';
import { sequelRoutes } from './sequels.ts';
import { startRoutes } from './starts.ts';
import { tableRoutes } from './table.ts';

export const solo: Feature = {
  previews: gamePreviews,
  serve(handle, core) {
    startRoutes(handle, core);
    sequelRoutes(handle, core);
    tableRoutes(handle, core);
  },
};
