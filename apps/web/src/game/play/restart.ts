import type { LiveGame } from '@spinneret/client';
import { messageOf } from '../../ui/format.ts';
import { toast } from '../../ui/toast.svelte.ts';
import { navigate } from '../../platform/router.svelte.ts';
import { api } from '../../platform/session.svelte.ts';

/** A racer has one game only, so there a restart is undo back to the start. */
export async function restart(live: LiveGame): Promise<void> {
  if (live.state.details?.origin === 'race') {
    while (live.act({ kind: 'undo' }).ok);
    return;
  }
  try {
    // The last moves belong in the log before the resignation does.
    await live.until(({ pending, synced }) => pending === 0 || !synced);
    const game = await api('POST /games/:id/restart', { params: { id: live.id }, body: {} });
    navigate(`/game/${game.id}`);
  } catch (error) {
    toast(messageOf(error));
  }
}
