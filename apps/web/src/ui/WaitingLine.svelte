<!-- @component The most pressing thing that waits. It asks afresh, since the game that has just ended may have been it. -->
<script lang="ts">
  import { t } from '../i18n/index.ts';
  import { nameOf, pathOf, waitingItems } from './waiting.svelte.ts';

  const [first] = $derived(waitingItems.list ?? []);
</script>

{#await waitingItems.refresh() then fresh}
  {#if fresh && first}<a class="small" href={pathOf(first)}>{t('waiting.line', { item: nameOf(first) })}</a>{/if}
{/await}

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    overflow-wrap: anywhere;
  }
</style>
