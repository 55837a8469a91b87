<!-- @component Says when play on the server can go on. Going back is the player's choice. -->
<script lang="ts" module>
  /** Once turned down, the offer is not made again until the connection has gone and returned. */
  let declined = $state(false);
</script>

<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import { lastServerGame } from '../../game/dealer/last-table.ts';
  import Notice from '../../game/play/Notice.svelte';
  import { t } from '../../i18n/index.ts';
  import { connection } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';

  /** With no game waiting, the offer is made only while this one is `untouched`. */
  const { untouched, onleave }: { untouched: boolean; onleave: () => void } = $props();

  const id = lastServerGame();
  // Following it also sends the moves that it had waiting.
  const live = id ? connection.follow(id) : undefined;
  const ready = $derived($live?.synced && !$live.overdue && $live.mine && $live.details?.status === 'playing');

  $effect(() => live?.close);
  $effect(() => void ($connection.status === 'away' && (declined = false)));
</script>

{#if !declined && (ready || (untouched && $connection.status === 'online'))}
  <Notice icon={Wifi} text={t(ready ? 'offline.otherReady' : 'offline.connected')}>
    {#if ready}
      <Button kind="primary" href="/game/{id}">{t('offline.goBack')}</Button>
    {:else}
      <Button kind="primary" onclick={onleave}>{t('offline.playOnline')}</Button>
    {/if}
    <Button onclick={() => (declined = true)}>{t('offline.stay')}</Button>
  </Notice>
{/if}
