import type { VariantId } from '@spinneret/engine';
import type { Among } from '@spinneret/protocol';
import { t } from '../../i18n/index.ts';
import { api } from '../../platform/session.svelte.ts';
import type { Daily } from './share.ts';

/** One game of a day, with the player's results. */
export async function loadDaily(
  date: string,
  variant: VariantId,
  among: Among,
): Promise<{ open: boolean; daily: Daily }> {
  const { open, dailies } = await api('GET /dailies/:date', { params: { date }, query: { among } });
  const daily = dailies.find((listed) => listed.variant === variant);
  if (!daily) throw new Error(t('daily.noSuchGame'));
  return { open, daily };
}
