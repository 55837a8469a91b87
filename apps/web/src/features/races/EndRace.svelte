<!-- @component Lets a racer who has finished stop waiting for those who have gone. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { namesOf } from '../../game/rivals/race-words.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';

  const { liveRace, race }: { liveRace: LiveRace; race: Race } = $props();
  const count = $derived(liveRace.awaited);
  const names = $derived(namesOf(race.players.filter(({ game }) => game?.status === 'playing')));

  function end(): Promise<unknown> {
    return api('POST /races/:id/end', { params: { id: race.id }, body: {} }).finally(liveRace.query.refresh);
  }
</script>

{#if liveRace.seat && count > 0}
  <div class="row">
    <p role="status">{liveRace.large ? t('race.absent.many', { count }) : t('race.absent.only', { names, count })}</p>
    <ConfirmButton
      verb={t('race.absent.end')}
      title={t('race.absent.end')}
      text={t('race.absent.end.text')}
      onconfirm={end}
    />
  </div>
{/if}
