<!-- @component Reads a table that is pasted or dropped, and shows what it read. -->
<script lang="ts" module>
  import { needArea } from '../../i18n/index.ts';

  void needArea('notation');
</script>

<script lang="ts">
  import { type KnownTable, type VariantId, analysePath, facesOfKnown } from '@spinneret/engine';
  import { type Question, type ReadOptions, type TableOutcome, readTable } from '@spinneret/reading';
  import { untrack } from 'svelte';
  import { formatList, messageOf, suitName, t, variantName } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import TextDrop from '../../ui/TextDrop.svelte';
  import { formatEntry } from './address.ts';
  import Columns from './Columns.svelte';
  import { stockName } from './counts.ts';
  import { entryOf } from './entry.ts';

  const EXAMPLE = ['## ## ## 9S 8S', '## ## KH', '…'].join('\n');

  const id = $props.id();
  let text = $state(untrack(() => new URLSearchParams(route.hash).get('text') ?? ''));
  let variant = $state<VariantId | ''>('');
  let layout = $state<ReadOptions['layout']>();

  const questionIn = (outcome?: TableOutcome): Question | undefined => (outcome?.ok ? undefined : outcome);

  // An answer counts only while the text still raises its question.
  const plain = $derived(text.trim() === '' ? undefined : readTable(text));
  const variants = $derived(questionIn(plain)?.variants);
  const game = $derived(variant && variants?.includes(variant) ? { variant } : undefined);
  const ofGame = $derived(game ? readTable(text, game) : plain);
  const layouts = $derived(questionIn(ofGame)?.layouts);
  const read = $derived(layouts && layout ? readTable(text, { ...game, layout }) : ofGame);
  const asking = $derived((variants && !game) || (layouts && !layout));

  function summaryOf(table: KnownTable): string {
    const { stock, collected } = table;
    return t('analyse.read.summary', {
      stock: stockName(table, stock.length),
      sets: collected.length,
      suits: formatList(collected.map(suitName), 'unit'),
      unknown: facesOfKnown(table).filter((card) => !card).length,
    });
  }

  const editPath = (table: KnownTable, pile = 0): string => `/analyse#${formatEntry(entryOf(table, pile))}`;
  /** On a phone, what was read lies below the screen. */
  const bringIntoView = (element: HTMLElement): void => element.scrollIntoView({ block: 'nearest' });
</script>

<TextDrop bind:text label={t('analyse.paste')} placeholder={EXAMPLE} notText={t('analyse.notText')} />

{#if variants}
  <div class="field" {@attach bringIntoView}>
    <label for={id}>{t('analyse.whichGame')}</label>
    <select {id} bind:value={variant}>
      <option value="" disabled></option>
      {#each variants as choice (choice)}<option value={choice}>{variantName(choice)}</option>{/each}
    </select>
  </div>
{/if}
{#if layouts}
  {const options = $derived(layouts.map((value) => ({ value, label: t(`analyse.layout.${value}`) })))}
  <Choice label={t('analyse.whichLayout')} {options} bind:value={layout} />
{/if}

<div aria-live="polite">
  {#if read?.ok}
    {const table = $derived(read.value)}
    <div class="stack" data-testid="read" {@attach bringIntoView}>
      <p><b>{t('analyse.read', { game: variantName(table.variant.id) })}</b></p>
      <div class="table felt on-felt" aria-live="off">
        <Columns {table} onchoose={(pile) => navigate(editPath(table, pile))} />
      </div>
      <p class="small">{summaryOf(table)}</p>
      <div class="row">
        <Button kind="primary" href={analysePath(table)}>{t('analyse.go')}</Button>
        <Button href={editPath(table)}>{t('analyse.correct')}</Button>
      </div>
    </div>
  {:else if read && !asking}
    <p class="fault">{read.key === 'notation.notRecord' ? t('analyse.notTable') : messageOf(read)}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-weight: 600;
  }

  .stack {
    gap: var(--space-2);
  }

  /* It takes the panel's whole width, which ten columns need on a phone. */
  .table {
    --width: min(92vw, 27rem);
    margin-inline: calc(-1 * var(--space-4));
  }

  .fault {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--danger-soft);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
