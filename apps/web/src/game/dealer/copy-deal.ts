import { openNew } from '../../platform/open-new.ts';
import { api } from '../../platform/session.svelte.ts';

/** Opens a new game on an ended game's deal: from its start, or carried on from where it stopped. */
export function copyDeal(id: string, carryOn: boolean): Promise<void> {
  return openNew('game', () => api('POST /games/:id/copies', { params: { id }, body: { carryOn } }));
}
