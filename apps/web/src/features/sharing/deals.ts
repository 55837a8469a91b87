import { ApiError } from '@spinneret/client';
import type { VariantId } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';
import { openNew } from '../../platform/open-new.ts';
import { navigate } from '../../platform/router.svelte.ts';
import { api } from '../../platform/session.svelte.ts';
import { downloadJson } from '../../ui/download.ts';
import { toast } from '../../ui/toast.svelte.ts';

/** The seed does not come last, where a sentence's full stop would become part of it. */
export function dealPath(variant: VariantId, seed: string): string {
  return `/deal?seed=${encodeURIComponent(seed)}&variant=${variant}`;
}

/** Opens a game on a deal that the player has brought. If it is a daily that they have yet to play, that opens instead. */
export async function openBrought(make: () => Promise<{ id: string }>): Promise<void> {
  try {
    await openNew('game', make);
  } catch (error) {
    if (!(error instanceof ApiError && error.key === 'error.dailyFirst')) throw error;
    navigate(`/daily/${String(error.values?.date)}`);
    toast(t('sharing.dailyFirst'));
  }
}

/** Saves a game's record as one line, so that files can be joined and given to the command. */
export async function exportRecord(id: string): Promise<void> {
  const record = await api('GET /games/:id/record', { params: { id } });
  downloadJson(`spinneret-${record.variant}-${id}.json`, record);
}
