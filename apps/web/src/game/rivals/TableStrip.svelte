<!--
@component The strip at a table. Give it both places: it lies above the cards, but moves into the top bar on a phone
held sideways, where height sets the size of the cards.
-->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Rival } from './rival.ts';
  import Strip from './Strip.svelte';

  const { rivals, place }: { rivals: readonly Rival[]; place: 'above' | 'bar' } = $props();
  const low = new MediaQuery('(max-height: 32rem) and (orientation: landscape)');
</script>

{#if low.current === (place === 'bar')}<div class={place}><Strip {rivals} /></div>{/if}

<style>
  .above {
    padding: 0 var(--space-3) 2px;
    background: var(--bar);
  }

  .bar {
    flex: 1 1 auto;
    width: min(36vw, 32rem);
    min-width: 0;
  }
</style>
