<!-- @component Progress in one slim line, whose height never changes: everyone's, or the leader's and your neighbours'. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { formatNumber, ordinal, t } from '../../i18n/index.ts';
  import { markNarrow } from '../../ui/narrow.ts';
  import ProgressBar from './ProgressBar.svelte';
  import { type Rival, aroundYou, describeRival, nameOf, setsToWin } from './rival.ts';

  const { rivals }: { rivals: readonly Rival[] } = $props();
  /** Pixels, for a name and its figures. */
  const ROOM_FOR_ONE = 156;
  /** The leader, you and a neighbour on each side. */
  const FEWEST = 4;

  let width = $state(0);
  const room = $derived(Math.max(FEWEST, Math.floor(width / ROOM_FOR_ONE)));
  const crowded = $derived(rivals.length > room || rivals.some(({ rank }) => rank));
  const shown = $derived(
    crowded
      ? aroundYou(rivals, room)
      : rivals.toSorted((one, other) => Number(other.you) - Number(one.you)).map((rival) => ({ rival, rank: 0 })),
  );
</script>

<ul aria-label={t('rival.progress')} class={['plain-list', { crowded }]} bind:clientWidth={width}>
  {#each shown as { rival, rank } (rival.game.id)}
    {const { game, place } = $derived(rival)}
    <li class={{ you: rival.you }} {@attach markNarrow({ narrow: 15, narrower: 8.5, narrowest: 5 })}>
      <span class="visually-hidden">{describeRival(rival)}</span>
      <div aria-hidden="true" title={describeRival(rival)}>
        <div class="line">
          {#if crowded}<b class={{ placed: place }}>{formatNumber(rank)}</b>{/if}
          {#if rival.away && game.status === 'playing'}<WifiOff size="1em" />{/if}
          <bdi class="truncate">{nameOf(rival)}</bdi>
          {#if place && !crowded}
            <b class="figure placed">{ordinal(place)}</b>
          {:else if game.status === 'won'}
            <b class="figure placed">{t('rival.status.won')}</b>
          {:else if game.status === 'playing'}
            <b class="figure">{game.progress.sets}<span class="of">/{setsToWin(game)}</span></b>
            <span class="more muted">{t('rival.strip.more', { hidden: game.progress.hidden })}</span>
          {:else}
            <b class="figure">{t('rival.strip.out')}</b>
          {/if}
        </div>
        <ProgressBar {game} />
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    height: 1.625rem;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
  }

  .crowded {
    gap: 0.375rem;
  }

  li {
    --tone: var(--ink);
    position: relative;
    flex: 0 1 20rem;
    min-width: 0;
  }

  .you {
    --tone: var(--accent);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }

  bdi {
    color: var(--tone);
    font-weight: 600;
  }

  /* Your own name is short, which leaves more for the others'. */
  .crowded .you {
    flex-shrink: 1.15;
  }

  .placed {
    color: var(--accent);
  }

  li:global([data-narrow]) .more {
    display: none;
  }

  li:global([data-narrowest]) .of {
    display: none;
  }

  /* The bar tells the progress well enough, and nothing else tells the name. */
  .crowded li:global([data-narrower]) .figure,
  .crowded li:global([data-narrower]) .line :global(svg) {
    display: none;
  }

  .crowded li:global([data-narrower]) .line {
    gap: 0.3em;
  }

  .crowded li:global([data-narrower]) bdi {
    font-family: var(--font-rank);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
