<!-- @component The last step of entering a table: its stock, its sets, and whether it all adds up. -->
<script lang="ts">
  import { SUITS, type Suit } from '@spinneret/engine';
  import { suitName, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Count from './Count.svelte';
  import { type Fault, stockName, stockSizes } from './counts.ts';
  import { type Entry, goToHidden, setSets, setStock } from './entry.ts';

  interface Props {
    entry: Entry;
    faults: readonly Fault[];
    onchange: (entry: Entry) => void;
    ondone: () => void;
  }

  const { entry, faults, onchange, ondone }: Props = $props();
  const { table } = $derived(entry);
  const sizes = $derived(stockSizes(table));
  const countOf = (suits: readonly Suit[], suit: Suit): number => suits.filter((other) => other === suit).length;
</script>

<div class="totals">
  {#if sizes.length > 1}
    <div class="row">
      <Count
        label={t('analyse.stockLeft')}
        value={table.stock.length}
        choices={sizes}
        nameOf={(size) => stockName(table, size)}
        onchange={(size) => onchange(setStock(entry, size))}
      />
    </div>
  {/if}
  <fieldset>
    <legend>{t('analyse.setsGone')}</legend>
    <div class="row">
      {#each SUITS.filter((suit) => table.variant.suits.includes(suit)) as suit (suit)}
        <Count
          label={suitName(suit)}
          value={countOf(table.collected, suit)}
          choices={countOf(table.variant.suits, suit)}
          onchange={(count) => onchange(setSets(entry, suit, count))}
        />
      {/each}
    </div>
  </fieldset>
  <div role="status">
    {#each faults as { text } (text)}<p class="fault">{text}</p>{:else}<p>{t('analyse.addsUp')}</p>{/each}
  </div>
  {#if faults.length === 0}<Button kind="primary" onclick={ondone}>{t('analyse.go')}</Button>{/if}
  {#if table.stock.length > 0}
    <Button kind="quiet" onclick={() => onchange(goToHidden(entry, entry.pile))}>
      {t('analyse.knowStock')}
    </Button>
  {/if}
</div>

<style>
  .totals {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1);
    font-size: var(--text-s);
    line-height: 1.3;
  }

  .row {
    column-gap: var(--space-4);
  }

  .fault {
    color: #ffc2bc;
    font-weight: 600;
  }

  .fault + .fault {
    margin-top: var(--space-1);
  }

  .totals :global(.primary) {
    font-size: var(--text-m);
  }

  .totals :global(.quiet) {
    font-weight: 400;
    text-decoration: underline;
  }
</style>
