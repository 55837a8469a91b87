<!-- @component A table in small, with every known card legible and each column's count. -->
<script lang="ts">
  import type { KnownColumn, KnownTable } from '@spinneret/engine';
  import { cardName, formatList, formatNumber, t } from '../../i18n/index.ts';
  import Face from './Face.svelte';

  interface Props {
    table: KnownTable;
    current?: number;
    /** Columns with something wrong. */
    marked?: readonly number[];
    onchoose: (column: number) => void;
  }

  const { table, current, marked = [], onchoose }: Props = $props();

  function describe({ down, up }: KnownColumn, index: number): string {
    const cards = formatList(up.map(cardName), 'unit');
    return t('analyse.column', { column: index + 1, down: down.length, up: up.length, cards });
  }

  /** The deepest unknown cards are drawn as one back, with their number. */
  function unknownDepth({ down }: KnownColumn): number {
    return down.some(Boolean) ? down.findIndex(Boolean) : down.length;
  }
</script>

<div class="columns" role="group" aria-label={t('analyse.columns')} style:--count={table.columns.length}>
  {#each table.columns as column, index (index)}
    {const depth = $derived(unknownDepth(column))}
    <button
      type="button"
      class={{ marked: marked.includes(index) }}
      aria-label={describe(column, index)}
      aria-current={index === current}
      onclick={() => onchoose(index)}
    >
      <span class="number">{formatNumber(index + 1)}</span>
      {#if depth > 0}<span class="card"><Face card={null} sign={formatNumber(depth)} /></span>{/if}
      {#each column.down.slice(depth) as card, place (place)}<span class="card"><Face {card} hidden /></span>{/each}
      {#each column.up as card, place (place)}<span class="card"><Face {card} /></span>{/each}
    </button>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
    width: 100%;
    max-width: calc(var(--count) * 4.5rem);
    min-height: 100%;
    margin-inline: auto;
    font-size: min(1.5rem, 0.5 * var(--width, 100vw) / var(--count));
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1px;
    padding: 2px 2px var(--space-2);
    border: 0;
    border-radius: 0.25rem;
    background: none;
    outline-offset: -3px;
  }

  .number {
    border-radius: 0.2rem;
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.3;
  }

  .card {
    height: 1.15em;
  }

  [aria-current='true'] {
    background: #ffffff2e;
  }

  [aria-current='true'] .number {
    background: var(--highlight);
    color: var(--on-highlight);
  }

  .marked {
    box-shadow: inset 0 0 0 2px #ff9d94;
  }
</style>
