import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
import { t } from '../../i18n/index.ts';
import { LiveQuery } from '../../platform/live-query.svelte.ts';
import { navigate } from '../../platform/router.svelte.ts';
import { api } from '../../platform/session.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';

/** A racer who is still on the results has a seat in the rematch, and is taken there when it begins. */
export function followRematch(liveRace: LiveRace): void {
  const id = $derived(liveRace.seat && !liveRace.race?.rated ? liveRace.race?.rematchId : null);
  const query = new LiveQuery(async () => (id ? api('GET /races/:id', { params: { id } }) : null), {
    topics: () => (id ? [`race:${id}`] : []),
  });
  $effect(() => {
    const rematch = query.value;
    const seat = rematch?.own;
    if (!seat || (rematch?.status !== 'countdown' && seat.game?.status !== 'playing')) return;
    navigate(`/race/${id}`, { replace: true });
    toast(t('race.rematch.begun'));
  });
}
