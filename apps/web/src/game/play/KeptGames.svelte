<!-- @component The player's other unfinished games, folded away until they are wanted. -->
<script lang="ts">
  import { formatDate, t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Fold from '../../ui/Fold.svelte';
  import type { Dealer } from '../dealer/dealer.ts';

  const { dealer }: { dealer: Dealer } = $props();
  // A new game can be dealt without this list, so its failure is not shown.
  const kept = new LiveQuery(async () => dealer.otherGames?.());
</script>

{#if kept.value?.length}
  <Fold summary={t('dealing.kept', { count: kept.value.length })}>
    <div role="list">
      {#each kept.value as { path, variant, progress, beganAt } (path)}
        <Entry title={variantName(variant)}>
          {t('dealing.keptGame', {
            sets: progress.sets,
            begun: formatDate(beganAt, { dateStyle: 'medium', timeStyle: 'short' }),
          })}
          {#snippet action()}<Button href={path}>{t('dealing.resume')}</Button>{/snippet}
        </Entry>
      {/each}
    </div>
  </Fold>
{/if}
