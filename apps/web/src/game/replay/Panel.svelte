<!-- @component Under a replay's cards: where it stands, a slider, a few words, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { keepFocusIn } from '../../ui/keep-focus.ts';
  import type { Playback } from './playback.svelte.ts';

  interface Props {
    playback?: Playback;
    /** Beside the number of the move. */
    figure?: Snippet;
    slider?: Snippet;
    words: Snippet;
    /** Buttons. */
    children: Snippet;
  }

  const { playback, figure, slider, words, children }: Props = $props();
</script>

<section class="review on-felt" aria-label={t('replay.review')} {@attach keepFocusIn('.words')}>
  {#if playback}
    <p class="place">
      <span data-testid="place">{t('replay.place', { move: playback.index, last: playback.last })}</span>
      {@render figure?.()}
    </p>
    <div class="slider">{@render slider?.()}</div>
  {/if}
  <div class="words" role="status" tabindex="-1">{@render words()}</div>
  <div class="buttons">{@render children()}</div>
</section>

<style>
  /* Each row has room for the most that it usually holds, so that the cards above stay still. */
  .review {
    --target: 2.5rem;
    --picture: 2.75rem;
    --winnable: #74d3a8;
    --lost: #ff9d94;
    --luck: #8fd8f5;
    display: grid;
    grid-template: 'place' auto 'slider' auto 'words' minmax(3.75rem, auto) 'buttons' minmax(2.75rem, auto) / minmax(
        0,
        1fr
      );
    align-items: center;
    column-gap: var(--space-4);
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--bar);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .place {
    display: flex;
    grid-area: place;
    justify-content: space-between;
    gap: 0 var(--space-2);
    padding: 0 var(--space-1) var(--space-1);
    font-variant-numeric: tabular-nums;
  }

  .slider {
    display: grid;
    grid-area: slider;
    align-items: center;
    height: var(--picture);
  }

  .words {
    grid-area: words;
    padding-top: var(--space-1);
    outline: none;
    text-align: center;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-area: buttons;
    gap: var(--space-1);
  }

  /* Labels wrap between their words, and only then does the row. */
  .buttons :global(.button) {
    flex: 1 1 auto;
    width: min-content;
    padding: 0 var(--space-2);
    line-height: 1.1;
    overflow-wrap: normal;
  }

  @media (min-width: 44rem) and (min-height: 32.01rem) {
    .review {
      grid-template:
        'place slider slider' auto 'words words buttons' minmax(3.75rem, auto) / 13.5em minmax(0, 1fr)
        fit-content(55%);
      padding-inline: var(--space-3);
    }

    .place {
      flex-direction: column;
      padding: 0;
    }

    .words {
      text-align: start;
    }

    .buttons {
      flex-wrap: nowrap;
    }

    .buttons :global(.button) {
      flex-basis: auto;
    }
  }

  /* A phone on its side has no height to spare, so there the panel stands beside the cards. */
  @media (max-height: 32rem) and (orientation: landscape) {
    .review {
      grid-template-rows: auto auto minmax(min-content, 1fr) auto;
      gap: var(--space-1);
      width: 14.5rem;
      overflow-y: auto;
    }

    .place {
      flex-wrap: wrap;
    }

    .buttons :global(.button) {
      flex-basis: auto;
    }
  }

  @media (min-width: 62rem) and (min-height: 44rem) {
    .review {
      --picture: 4.5rem;
      padding-top: var(--space-3);
      font-size: var(--text-m);
    }

    .buttons {
      gap: var(--space-2);
    }
  }
</style>
