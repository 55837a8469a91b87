import { traitsOf } from '@spinneret/protocol/constants';
import { get } from 'svelte/store';
import { messageOf } from '../../i18n/index.ts';
import { navigate } from '../../platform/router.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';
import type { Dealer } from '../dealer/dealer.ts';

/** A racer has one game only, so there a restart is undo back to the start. */
export async function restart(dealer: Dealer): Promise<void> {
  const { details } = get(dealer);
  if (details && traitsOf(details).contest) {
    while (dealer.act({ kind: 'undo' }).ok);
    return;
  }
  try {
    navigate(await dealer.restart());
  } catch (error) {
    toast(messageOf(error));
  }
}
