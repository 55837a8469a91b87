<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { LiveGame } from '@spinneret/client';
  import { connection } from '../../platform/session.svelte.ts';
  import Notice from './Notice.svelte';

  const { live }: { live: LiveGame } = $props();
  /** A gap shorter than this is not worth moving the cards for. */
  const PATIENCE = 1500;

  let lasting = $state(false);
  const synced = $derived($live.synced);
  const cause = $derived($connection.cause ?? $live.trouble ?? $live.error?.message ?? 'The connection is away.');
  const meaning = $derived(
    $live.mine ? 'Your moves are kept, but new cards cannot be turned until it returns.' : 'Trying again…',
  );

  $effect(() => {
    lasting = false;
    if (synced) return;
    const timer = setTimeout(() => (lasting = true), PATIENCE);
    return () => clearTimeout(timer);
  });
</script>

{#if lasting}<Notice icon={WifiOff} text="{cause} {meaning}" />{/if}
