<!-- @component Lets a racer who has finished stop waiting for those who have gone. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { namesOf } from '../../game/rivals/race-words.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';

  const { liveRace, race }: { liveRace: LiveRace; race: Race } = $props();

  function end(): Promise<unknown> {
    return api('POST /races/:id/end', { params: { id: race.id }, body: {} }).finally(liveRace.query.refresh);
  }
</script>

{#if liveRace.seat && liveRace.awaited.length > 0}
  <div class="row">
    <p role="status">{t('race.absent.only', { names: namesOf(liveRace.awaited), count: liveRace.awaited.length })}</p>
    <ConfirmButton
      verb={t('race.absent.end')}
      title={t('race.absent.end')}
      text={t('race.absent.end.text')}
      onconfirm={end}
    />
  </div>
{/if}
