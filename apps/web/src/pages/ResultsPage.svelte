<script lang="ts">
  import { parseVariant } from '@spinneret/engine';
  import NotFound from '../ui/NotFound.svelte';
  import { isDate } from '../ui/dates.ts';
  import Results from '../features/daily/Results.svelte';

  const { date, variant }: { date: string; variant: string } = $props();
  const parsed = $derived(parseVariant(variant));
</script>

{#if parsed.ok && isDate(date)}<Results {date} variant={parsed.value.id} />{:else}<NotFound />{/if}
