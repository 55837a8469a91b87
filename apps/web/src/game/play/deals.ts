import type { VariantId } from '@spinneret/engine';
import { downloadJson } from '../../ui/download.ts';
import { openNew } from '../../platform/open-new.ts';
import { api } from '../../platform/session.svelte.ts';

export function dealPath(variant: VariantId, seed: string): string {
  return `/deal?variant=${variant}&seed=${encodeURIComponent(seed)}`;
}

export function copyDeal(id: string, carryOn: boolean): Promise<void> {
  return openNew('game', () => api('POST /games/:id/copies', { params: { id }, body: { carryOn } }));
}

/** Saves a game's record as one line, so that files can be joined and given to the command. */
export async function exportRecord(id: string): Promise<void> {
  const record = await api('GET /games/:id/record', { params: { id } });
  downloadJson(`spinneret-${record.variant}-${id}.json`, record);
}
