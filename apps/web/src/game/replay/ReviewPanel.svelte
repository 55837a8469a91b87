<!-- @component Under a replay's cards: the slider, and what the solver has found. -->
<script lang="ts">
  import type { Verdict } from '@spinneret/solver';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import type { Playback } from './playback.svelte.ts';
  import Timeline from './Timeline.svelte';

  interface Props {
    playback: Playback;
    verdicts?: readonly Verdict[];
    summary: string;
    /** Buttons. */
    children: Snippet;
  }

  const { playback, verdicts, summary, children }: Props = $props();
  const verdict = $derived(playback.game.status === 'won' ? 'won' : verdicts?.[playback.index]);
</script>

<section class="review on-felt" aria-label={t('replay.review')}>
  <p class="place">
    <span data-testid="place">{t('replay.place', { move: playback.index, last: playback.last })}</span>
    {#if verdict}<b class={verdict} data-testid="verdict">{t(`replay.verdict.${verdict}`)}</b>{/if}
  </p>
  <div class="buttons">{@render children()}</div>
  <div class="line"><Timeline {playback} {verdicts} /></div>
  <p class="summary" role="status">{summary}</p>
</section>

<style>
  /* There is room for any two lines and for the buttons, so that the cards above stay still. */
  .review {
    --target: 2.25rem;
    --winnable: #74d3a8;
    --lost: #ff9d94;
    display: grid;
    grid-template: 'place buttons' 2.5rem 'line line' auto 'summary summary' minmax(2.75rem, auto) / auto minmax(
        0,
        1fr
      );
    align-items: center;
    column-gap: var(--space-2);
    padding: var(--space-1) var(--space-3) 0;
    border-bottom: 1px solid var(--line);
    background: var(--bar);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .place {
    grid-area: place;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    display: block;
    color: var(--muted);
    text-transform: capitalize;
  }

  .winnable,
  .won {
    color: var(--winnable);
  }

  .lost {
    color: var(--lost);
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    justify-content: end;
    gap: var(--space-2);
  }

  .buttons :global(.button) {
    padding: 0 var(--space-2);
    line-height: 1.1;
  }

  .line {
    grid-area: line;
  }

  .summary {
    grid-area: summary;
    text-align: center;
  }

  @media (min-width: 36rem) {
    .review {
      grid-template:
        'place line line' 2.25rem 'summary summary buttons' minmax(2.75rem, auto) / 9.5rem minmax(0, 1fr)
        auto;
    }

    .summary {
      text-align: start;
    }
  }
</style>
