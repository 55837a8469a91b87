import type { Feature } from '../../core/core.ts';
import { challengePreviews } from './preview.ts';
import { challengeRoutes } from './routes.ts';

export const challenges: Feature = { previews: challengePreviews, serve: challengeRoutes };
