<!-- @component A card as only its rank and suit, or its back. It fills its parent, and says nothing to a screen reader. -->
<script lang="ts">
  import { type Card, SUIT_PATHS, suitOf } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';

  interface Props {
    card: Card | null;
    /** A card that is known, but lies face down. */
    hidden?: boolean;
    /** What a back shows. */
    sign?: string;
  }

  const { card, hidden = false, sign = '?' }: Props = $props();
</script>

{#if card}
  <span class={{ hidden }} data-suit={suitOf(card)} aria-hidden="true">
    {t('card.index', { rank: card.charAt(0) })}<svg viewBox="-50 -50 100 100">
      <path d={SUIT_PATHS[suitOf(card)]} />
    </svg>
  </span>
{:else}
  <span class="back" aria-hidden="true">{sign}</span>
{/if}

<style>
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.05em;
    height: 100%;
    border-radius: 0.2em;
    background: var(--paper);
    color: var(--spades);
    font: 700 1em / 1 var(--font-rank);
    letter-spacing: -0.03em;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  svg {
    flex: none;
    width: 0.72em;
    overflow: visible;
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

  .hidden {
    --diamonds: var(--diamonds-dimmed);
    background: var(--paper-dimmed);
    box-shadow: inset 0 0 0 0.14em var(--back);
  }

  .back {
    background: var(--back);
    color: #fff;
    box-shadow: inset 0 0 0 1px #ece7d8;
  }
</style>
