import type { VariantId } from '@spinneret/engine';
import { api } from '../../platform/session.svelte.ts';
import { downloadJson } from '../../ui/download.ts';

export function dealPath(variant: VariantId, seed: string): string {
  return `/deal?variant=${variant}&seed=${encodeURIComponent(seed)}`;
}

/** Saves a game's record as one line, so that files can be joined and given to the command. */
export async function exportRecord(id: string): Promise<void> {
  const record = await api('GET /games/:id/record', { params: { id } });
  downloadJson(`spinneret-${record.variant}-${id}.json`, record);
}
