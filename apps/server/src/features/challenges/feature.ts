import type { Feature } from '../../core/core.ts';
import { challengeRoutes } from './routes.ts';

export const challenges: Feature = { serve: challengeRoutes };
