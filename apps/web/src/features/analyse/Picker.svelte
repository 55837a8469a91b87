<!-- @component Every card of the game, one tap each. A card can also be typed, as a rank and then a suit. -->
<script lang="ts">
  import { CARDS, type Card, type KnownTable, SET_LENGTH, SUITS, suitOf } from '@spinneret/engine';
  import { keyName } from '../../game/input/keys.ts';
  import { cardName, t } from '../../i18n/index.ts';
  import { dismissToast, toast } from '../../ui/toast.svelte.ts';
  import { countLeft, placesOfCard } from './counts.ts';
  import Face from './Face.svelte';
  import { typeKey } from './typing.ts';

  interface Props {
    table: KnownTable;
    /** The card that is being replaced, and so may be picked again. */
    replaced?: Card | null;
    onpick: (card: Card) => void;
  }

  const { table, replaced = null, onpick }: Props = $props();
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SET_LENGTH, ArrowDown: SET_LENGTH };

  let keys: HTMLElement;
  let cursor = $state(0);
  let typedRank = $state<string>();

  const suits = $derived(SUITS.filter((suit) => table.variant.suits.includes(suit)));
  const cards = $derived(CARDS.filter((card) => suits.includes(suitOf(card))));
  const usedUp = (card: Card): boolean => card !== replaced && countLeft(table, card) <= 0;

  function pick(card: Card): void {
    typedRank = undefined;
    if (usedUp(card)) return toast(t('analyse.usedUp', { card: cardName(card), places: placesOfCard(table, card) }));
    dismissToast();
    onpick(card);
  }

  function type(event: KeyboardEvent): void {
    if (event.repeat || event.target instanceof HTMLSelectElement || document.querySelector('dialog[open]')) return;
    const typed = typeKey(suits, typedRank, keyName(event));
    if (!typed) return;
    event.preventDefault();
    if ('card' in typed) pick(typed.card);
    else typedRank = typed.rank;
  }

  function step(event: KeyboardEvent): void {
    const change = STEPS[event.key];
    if (!change) return;
    event.preventDefault();
    keys.querySelectorAll('button')[(cursor + change + cards.length) % cards.length]?.focus();
  }
</script>

<svelte:window onkeydown={type} />

<div
  bind:this={keys}
  class={['keys', { few: suits.length < 4 }]}
  role="toolbar"
  tabindex="-1"
  aria-label={t('analyse.picker')}
  onkeydown={step}
>
  {#each cards as card, index (card)}
    <button
      type="button"
      class={{ ace: index % SET_LENGTH === 0, typed: card.charAt(0) === typedRank }}
      data-single-tap
      aria-label={cardName(card)}
      aria-disabled={usedUp(card)}
      tabindex={index === cursor ? 0 : -1}
      onfocus={() => (cursor = index)}
      onclick={() => pick(card)}
    >
      <Face {card} />
    </button>
  {/each}
</div>

<style>
  /* A suit takes two lines, so that a key is as wide as a finger. */
  .keys {
    display: grid;
    grid-auto-rows: clamp(1.75rem, 5.2vh, 2.75rem);
    grid-template-columns: repeat(7, minmax(0, 1fr));
    font-size: 1.35rem;
    user-select: none;
    -webkit-user-select: none;
  }

  .few {
    grid-auto-rows: clamp(2.25rem, 8vh, 3rem);
  }

  button {
    padding: 1.5px 2px;
    border: 0;
    background: none;
    outline-offset: -2px;
  }

  .ace {
    grid-column: 1;
  }

  .typed,
  button:active {
    --paper: var(--highlight);
  }

  [aria-disabled='true'] {
    opacity: 0.25;
  }

  @media (min-width: 34rem) and (max-width: 61.99rem), (min-width: 34rem) and (max-height: 32rem) {
    .keys {
      grid-auto-rows: clamp(1.75rem, 8.5vh, 3rem);
      grid-template-columns: repeat(13, minmax(0, 1fr));
    }
  }
</style>
