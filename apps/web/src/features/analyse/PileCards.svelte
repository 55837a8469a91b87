<!-- @component The cards of the pile in hand, in a line. Choosing one lets the picker replace it. -->
<script lang="ts">
  import { cardName, t } from '../../i18n/index.ts';
  import { type Entry, cardsOf } from './entry.ts';
  import Face from './Face.svelte';

  const { entry, onchoose }: { entry: Entry; onchoose: (slot: number | null) => void } = $props();
  let line: HTMLElement;

  const cards = $derived(cardsOf(entry));
  const hiddenCount = $derived(entry.table.columns[entry.pile]?.down.length ?? cards.length);

  function describe(slot: number): string {
    const card = cards[slot];
    if (card && slot >= hiddenCount) return cardName(card);
    return t('analyse.hiddenCard', { number: slot + 1, card: card ? cardName(card) : t('analyse.unknown') });
  }

  $effect(() => line.children[entry.slot ?? cards.length - 1]?.scrollIntoView({ block: 'nearest', inline: 'center' }));
</script>

<div bind:this={line} class="line" role="group" aria-label={t('analyse.pile')}>
  {#each cards as card, slot (slot)}
    <button
      type="button"
      aria-label={describe(slot)}
      aria-pressed={slot === entry.slot}
      onclick={() => onchoose(slot === entry.slot ? null : slot)}
    >
      <Face {card} hidden={slot < hiddenCount} />
    </button>
  {/each}
</div>

<style>
  .line {
    display: flex;
    flex: 1;
    min-width: 0;
    height: var(--target);
    overflow-x: auto;
  }

  button {
    flex: none;
    width: 2.25rem;
    padding: 3px;
    border: 0;
    border-radius: 0.35rem;
    background: none;
    font-size: 1.1rem;
    outline-offset: -3px;
  }

  [aria-pressed='true'] {
    background: var(--highlight-strong);
  }
</style>
