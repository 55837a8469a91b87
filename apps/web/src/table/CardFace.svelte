<!-- @component The front of a card. It fills its parent, whose font size is the card's width. -->
<script lang="ts">
  import { type Card, SUIT_PATHS, rankOf, suitOf } from '@spinneret/engine';
  import { t } from '../i18n/index.ts';
  import { figureOf } from './figures.ts';
  import { pipsOf } from './pips.ts';

  const { card, small = false }: { card: Card; small?: boolean } = $props();

  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
  const figure = $derived(figureOf(card));
</script>

<div class="index" data-suit={suit}>
  <span class={{ ten: rank === 10 }}>{t('card.index', { rank: card.charAt(0) })}</span>
  <svg viewBox="-50 -50 100 100"><path d={SUIT_PATHS[suit]} /></svg>
</div>
{#if figure}
  <img class="figure" src={figure} alt="" draggable="false" />
{:else}
  <svg class="pips" data-suit={suit} viewBox="-50 -52 100 104"><path d={pipsOf(suit, rank, small)} /></svg>
{/if}

<style>
  [data-suit] {
    color: var(--spades);
    fill: currentColor;
  }

  [data-suit='H'] {
    color: var(--hearts);
  }

  [data-suit='D'] {
    color: var(--diamonds);
  }

  [data-suit='C'] {
    color: var(--clubs);
  }

  svg {
    overflow: visible;
  }

  .index {
    position: absolute;
    inset: calc((var(--lip) - var(--strip)) / 3) 0.06em auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: calc(var(--strip) * var(--index-scale, 1));
  }

  span {
    margin-top: -0.04em;
    font: 700 calc(var(--strip) * var(--index-scale, 1) * 1.06) / 0 var(--font-rank);
  }

  /* Two digits take little more room than one, which leaves the suit its full size. */
  .ten {
    margin-right: -0.4em;
    letter-spacing: -0.05em;
    transform: scale(var(--ten-width, 1), 1);
    transform-origin: 0;
  }

  .index svg {
    flex: none;
    width: min(0.41em, var(--strip) * var(--index-scale, 1) * 0.72);
    margin-top: 0.015em;
  }

  .figure,
  .pips {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: calc(100% - var(--lip));
  }

  .figure {
    --mat: clamp(1px, 0.08em - 2px, 0.055em);
    inset: auto var(--mat) var(--mat);
    width: calc(100% - 2 * var(--mat));
    height: calc(100% - var(--lip) - var(--mat));
    border: 1px solid #33283a59;
    border-radius: 0.04em;
    background: #f6eed6;
    object-fit: cover;
    object-position: top;
    opacity: var(--figure-opacity, 1);
  }
</style>
