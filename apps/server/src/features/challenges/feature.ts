import type { Feature } from '../../core/core.ts';
import { challengePreviews } from './preview.ts';
import { receivedHooks } from './received.ts';
import { challengeRoutes } from './routes.ts';

export const challenges: Feature = { hooks: receivedHooks, previews: challengePreviews, serve: challengeRoutes };
