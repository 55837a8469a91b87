import type { VariantId } from '@spinneret/engine';
import { openNew } from '../../platform/open-new.ts';
import { api } from '../../platform/session.svelte.ts';
import { bot } from './bot.svelte.ts';

export function offerChallenge(gameId: string): Promise<void> {
  return openNew('challenge', async () => (await api('POST /challenges', { body: { gameId } })).ghost);
}

export function takeChallenge(id: string): Promise<void> {
  return openNew('game', () => api('POST /challenges/:id/games', { params: { id }, body: {} }));
}

export function raceBot(variant: VariantId): Promise<void> {
  return openNew('game', () => api('POST /bot-challenges', { body: { variant, level: bot.level } }));
}
