<!-- @component Enters or corrects a table, a column at a time. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Delete from '@lucide/svelte/icons/delete';
  import X from '@lucide/svelte/icons/x';
  import type { Card, KnownTable } from '@spinneret/engine';
  import { tick, untrack } from 'svelte';
  import type { Shortcut } from '../../game/input/keys.ts';
  import Control from '../../game/play/Control.svelte';
  import Screen from '../../game/play/Screen.svelte';
  import { runShortcut } from '../../game/play/shortcuts.ts';
  import { cardName, joinSentences, t, variantName } from '../../i18n/index.ts';
  import { announce } from '../../ui/toast.svelte.ts';
  import Columns from './Columns.svelte';
  import Count from './Count.svelte';
  import { faultsOf } from './counts.ts';
  import {
    type Entry,
    cardsOf,
    goTo,
    goToHidden,
    isAtHidden,
    likelyCard,
    putCard,
    removeCard,
    setFaceDown,
  } from './entry.ts';
  import Face from './Face.svelte';
  import { keepInAddress } from './keep-in-address.svelte.ts';
  import Picker from './Picker.svelte';
  import PileCards from './PileCards.svelte';
  import Split from './Split.svelte';
  import Totals from './Totals.svelte';

  interface Props {
    first: Entry;
    /** The `#` part of the address that opens an entry again. */
    hashOf: (entry: Entry) => string;
    ondone: (table: KnownTable) => void;
    oncancel: () => void;
  }

  const { first, hashOf, ondone, oncancel }: Props = $props();
  let entry = $state.raw(untrack(() => first));

  const { table, pile, slot } = $derived(entry);
  const column = $derived(table.columns[pile]);
  const picking = $derived(column !== undefined || slot !== null);
  const faults = $derived(faultsOf(table));
  const likely = $derived(likelyCard(entry));
  const mostDown = $derived(Math.max(...table.variant.faceDown, column?.down.length ?? 0));
  const prompt = $derived.by(() => {
    if (!column) return slot === null ? t('analyse.step.totals') : t('analyse.step.stock', { number: slot + 1 });
    const entering = entry.newDeal || mostDown === 0 ? 'add' : 'count';
    const adding = faults.length === 0 ? 'correct' : entering;
    const step = slot === null ? adding : isAtHidden(entry) ? 'hidden' : 'replace';
    return t(`analyse.step.${step}`, { column: pile + 1 });
  });
  const shortcuts: Shortcut[] = [
    { keys: ['Backspace'], does: '', run: remove },
    { keys: ['ArrowLeft'], does: '', run: () => moveTo(pile - 1) },
    { keys: ['ArrowRight', ','], does: '', run: () => moveTo(pile + 1) },
  ];

  /** Says what was done, and what is asked for next if that has changed. */
  async function change(next: Entry, done = ''): Promise<void> {
    const asked = prompt;
    entry = next;
    announce(joinSentences([done, prompt !== asked && prompt]));
    await tick();
    document.querySelector('[aria-current="true"] > :last-child')?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) document.querySelector<HTMLElement>('[data-prompt]')?.focus();
  }

  function moveTo(next: number): void {
    // Someone who is naming hidden cards goes on with that, wherever there are any.
    const hides = column && isAtHidden(entry) && table.columns[next]?.down.length;
    void change(hides ? goToHidden(entry, next) : goTo(entry, next));
  }

  function put(card: Card): void {
    void change(putCard(entry, card), t('analyse.entered', { card: cardName(card) }));
  }

  function remove(): void {
    const next = removeCard(entry);
    void change(next, next === entry ? '' : t('analyse.removed'));
  }

  function finish(): void {
    if (faults.length === 0) ondone(table);
    else moveTo(table.columns.length);
  }

  keepInAddress(() => hashOf(entry));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, shortcuts)} />

<Screen title={variantName(table.variant.id)}>
  <Split label={t('analyse.editor')} broad>
    <Columns
      {table}
      current={pile}
      marked={picking ? [] : faults.flatMap(({ columns }) => columns)}
      onchoose={moveTo}
    />

    {#snippet panel()}
      <div class="line">
        <p tabindex="-1" data-prompt>{prompt}</p>
        {#if column && mostDown > 0}
          <Count
            label={t('analyse.faceDown')}
            value={column.down.length}
            choices={mostDown}
            onchange={(count) => change(setFaceDown(entry, count))}
          />
        {/if}
      </div>
      {#if picking}
        <div class="line">
          <PileCards {entry} onchoose={(chosen) => change(goTo(entry, pile, chosen))} />
          {#if likely}
            <button
              type="button"
              class="likely"
              aria-label={t('analyse.likely', { card: cardName(likely) })}
              onclick={() => put(likely)}
            >
              <span aria-hidden="true">+</span><span class="face"><Face card={likely} /></span>
            </button>
          {/if}
        </div>
        <Picker {table} replaced={slot === null ? null : cardsOf(entry)[slot]} onpick={put} />
      {:else}
        <Totals {entry} {faults} onchange={change} ondone={finish} />
      {/if}
    {/snippet}
  </Split>

  {#snippet controls()}
    <Control icon={X} label={t('analyse.cancel')} onclick={oncancel} />
    <span class="space"></span>
    <Control icon={Delete} label={t('analyse.remove')} idle={!picking && !entry.newDeal} onclick={remove} />
    <Control
      icon={ArrowRight}
      label={t('analyse.nextColumn')}
      short={t('analyse.next')}
      idle={!picking}
      onclick={() => moveTo(pile + 1)}
    />
    <Control icon={Check} label={t('analyse.done')} idle={faults.length > 0} onclick={finish} />
  {/snippet}
</Screen>

<style>
  .line {
    --target: 2.25rem;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
  }

  p {
    flex: 1;
    padding-inline-start: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.2;
    outline: none;
  }

  .likely {
    --paper: var(--highlight);
    display: flex;
    align-items: center;
    height: var(--target);
    padding: 0 var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: var(--highlight);
    color: var(--on-highlight);
    font-size: 1.35rem;
    font-weight: 700;
  }

  .face {
    width: 2.25rem;
  }

  .space {
    flex: 1;
  }
</style>
