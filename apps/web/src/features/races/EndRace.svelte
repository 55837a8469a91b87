<!-- @component Lets a racer who has finished stop waiting for those who have gone. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { namesOf } from '../../game/rivals/race-words.ts';
  import type { Room } from '../../game/rivals/room.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';

  const { room, race }: { room: Room; race: Race } = $props();

  function end(): Promise<unknown> {
    return api('POST /races/:id/end', { params: { id: race.id }, body: {} }).finally(room.query.refresh);
  }
</script>

{#if room.seat && room.awaited.length > 0}
  <div class="row">
    <p role="status">{t('race.absent.only', { names: namesOf(room.awaited), count: room.awaited.length })}</p>
    <ConfirmButton
      verb={t('race.absent.end')}
      title={t('race.absent.end')}
      text={t('race.absent.end.text')}
      onconfirm={end}
    />
  </div>
{/if}
