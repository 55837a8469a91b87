<!-- @component Racers in order, in as many columns as it takes to fit a television without scrolling. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import ProgressBar from '../../game/rivals/ProgressBar.svelte';
  import { type Rival, describeRival, setsToWin, withRanks } from '../../game/rivals/rival.ts';
  import { formatDuration, formatNumber, t } from '../../i18n/index.ts';

  const { rivals }: { rivals: readonly Rival[] } = $props();
  const MOST_ROWS = 17;

  const rows = $derived(Math.ceil(rivals.length / Math.ceil(rivals.length / MOST_ROWS)));

  function figureOf({ game, time }: Rival): string {
    if (game.status === 'won' && time) return formatDuration(time);
    return t('watch.television.sets', { sets: game.progress.sets, all: setsToWin(game) });
  }
</script>

<ol aria-label={t('rival.places')} style:--rows={rows} class={['plain-list', { few: rivals.length <= 10 }]}>
  {#each withRanks(rivals) as { rival, rank, afterGap } (rival.game.id)}
    <li
      class={{ won: rival.game.status === 'won', 'after-gap': afterGap }}
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : 300 }}
    >
      <span class="visually-hidden">{describeRival(rival)}</span>
      <div aria-hidden="true">
        <b>{rival.place || rival.game.status === 'playing' || !rival.ending ? formatNumber(rank) : ''}</b>
        <bdi class="truncate">{rival.game.player.name}</bdi>
        <span class="muted">{figureOf(rival)}</span>
      </div>
      <ProgressBar game={rival.game} />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    align-content: start;
    gap: 0.3em 0.9em;
    font-variant-numeric: tabular-nums;
  }

  li {
    position: relative;
    min-width: 0;
  }

  .after-gap {
    margin-top: 0.6em;
  }

  .won {
    --tone: var(--highlight);
    color: var(--highlight);
  }

  div {
    display: flex;
    gap: 0.4em;
  }

  bdi {
    flex: 1;
  }

  @media (min-width: 46rem) and (min-height: 26rem) and (orientation: landscape) {
    ol {
      grid-auto-columns: minmax(10.5em, 22em);
      grid-auto-flow: column;
      grid-template-rows: repeat(var(--rows), auto);
      justify-content: center;
    }

    :global(.tables) > ol {
      grid-auto-columns: 10.5em;
    }

    .few {
      font-size: 1.5em;
    }
  }
</style>
