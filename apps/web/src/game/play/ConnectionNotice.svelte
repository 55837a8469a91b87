<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { messageOf, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import Notice from './Notice.svelte';

  const { dealer }: { dealer: Dealer } = $props();
  /** A gap shorter than this is not worth moving the cards for. */
  const PATIENCE = 1500;

  let lasting = $state(false);
  const troubled = $derived($dealer.trouble !== null);
  // A racer's clock runs on, so they are not led away.
  const racing = $derived($dealer.details && traitsOf($dealer.details).contest);
  const key = $derived($dealer.mine ? 'play.trouble.player' : 'play.trouble.watcher');

  $effect(() => {
    lasting = false;
    if (!troubled) return;
    const timer = setTimeout(() => (lasting = true), PATIENCE);
    return () => clearTimeout(timer);
  });
</script>

{#snippet offer()}<Button kind="primary" href="/offline">{t('play.trouble.otherDeal')}</Button>{/snippet}

{#if lasting && troubled}
  <Notice
    icon={WifiOff}
    text={t(key, { trouble: messageOf($dealer.trouble) })}
    children={$dealer.mine && !racing ? offer : undefined}
  />
{/if}
