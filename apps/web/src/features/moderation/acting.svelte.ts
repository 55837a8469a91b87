import { t } from '../../i18n/index.ts';
import { toast } from '../../ui/toast.svelte.ts';

/** Every list on show is renewed when this changes. */
export const acted = $state({ times: 0 });

export async function act(request: Promise<unknown>, said = t('moderation.done')): Promise<void> {
  await request;
  acted.times++;
  toast(said);
}

export const pathOf = ({ id }: { id: string }): string => `/moderation/${id}`;
