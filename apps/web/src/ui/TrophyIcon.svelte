<!-- @component A month's trophy in its metal, or the outline of one yet to be earned. -->
<script lang="ts">
  import Cup from '@lucide/svelte/icons/trophy';
  import type { Trophy } from '@spinneret/protocol';

  const { metal, size }: { metal?: Trophy['metal']; size: number } = $props();
  const FILLS = { bronze: '#c9803f', silver: '#c4ccd4', gold: '#f5c535' };
</script>

<span><Cup {size} fill={metal ? FILLS[metal] : 'none'} strokeWidth={1.5} aria-hidden="true" /></span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
