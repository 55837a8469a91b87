<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { messageOf } from '../../i18n/index.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import Notice from './Notice.svelte';

  const { dealer }: { dealer: Dealer } = $props();
  /** A gap shorter than this is not worth moving the cards for. */
  const PATIENCE = 1500;

  let lasting = $state(false);
  const troubled = $derived($dealer.trouble !== null);
  const meaning = $derived(
    $dealer.mine ? 'Your moves are kept, but new cards cannot be turned until it returns.' : 'Trying again…',
  );

  $effect(() => {
    lasting = false;
    if (!troubled) return;
    const timer = setTimeout(() => (lasting = true), PATIENCE);
    return () => clearTimeout(timer);
  });
</script>

{#if lasting && troubled}<Notice icon={WifiOff} text="{messageOf($dealer.trouble)} {meaning}" />{/if}
