<!-- @component Everyone's progress in one slim line, whose height never changes. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { ordinal } from '../../i18n/index.ts';
  import ProgressBar from './ProgressBar.svelte';
  import { type Rival, describeRival, nameOf, setsToWin } from './rival.ts';

  const { rivals }: { rivals: readonly Rival[] } = $props();
  const youFirst = $derived(rivals.toSorted((one, other) => Number(other.you) - Number(one.you)));
</script>

<ul aria-label="Progress" class={{ crowded: rivals.length > 4 }}>
  {#each youFirst as rival (rival.game.id)}
    {const { game, place } = $derived(rival)}
    <li class={{ you: rival.you }}>
      <span class="visually-hidden">{describeRival(rival)}</span>
      <div aria-hidden="true" title={describeRival(rival)}>
        <div class="line">
          {#if rival.away && game.status === 'playing'}<WifiOff size="1em" />{/if}
          <bdi>{nameOf(rival)}</bdi>
          {#if place || game.status === 'won'}
            <b class="placed">{place ? ordinal(place) : 'Won'}</b>
          {:else if game.status === 'playing'}
            <b>{game.progress.sets}<span class="of">/{setsToWin(game)}</span></b>
            <span class="more muted">sets{game.progress.hidden > 0 ? `, ${game.progress.hidden} face down` : ''}</span>
          {:else}
            <b>Out</b>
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
    margin: 0;
    padding: 0;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
    list-style: none;
  }

  .crowded {
    gap: 0.375rem;
  }

  li {
    --tone: var(--ink);
    position: relative;
    flex: 0 1 20rem;
    min-width: 0;
    container-type: inline-size;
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
    overflow: hidden;
    color: var(--tone);
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .placed {
    color: var(--accent);
  }

  @container (width < 15rem) {
    .more {
      display: none;
    }
  }

  @container (width < 5rem) {
    .of {
      display: none;
    }
  }

  @container (width < 3.5rem) {
    .line :global(svg) {
      display: none;
    }

    bdi {
      font-weight: 400;
      text-overflow: clip;
    }
  }
</style>
