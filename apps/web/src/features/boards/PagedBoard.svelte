<!-- @component A live board, with its filters and its pages, which it keeps in the address. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { VariantId } from '@spinneret/engine';
  import type { Among, Board, Measure } from '@spinneret/protocol';
  import { BOARD_PAGE_SIZE } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { AMONG, chosenAmong } from '../../game/rivals/among.ts';
  import OwnMarks from '../../game/rivals/OwnMarks.svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Load from '../../ui/Load.svelte';
  import Switch from '../../ui/Switch.svelte';
  import BoardTable from './BoardTable.svelte';
  import { setQuery } from './query.ts';

  interface Props {
    title: string;
    variant: VariantId;
    measure?: Measure | 'rating';
    load: (query: { page: number; noUndo: boolean; raced: boolean; among: Among }) => Promise<Board>;
    /** Whether nobody can get onto it any more. */
    closed?: boolean;
    /** One more filter, and whether it is narrowing the board. */
    filter?: Snippet;
    filtered?: boolean;
    /** A button that leads onto an empty board. */
    children?: Snippet;
  }

  const {
    title,
    variant,
    measure = 'score',
    load,
    closed = false,
    filter,
    filtered = false,
    children,
  }: Props = $props();
  const CHOICES = AMONG.map((value) => ({ value, label: t(`board.among.${value}`) }));

  const among = $derived(chosenAmong());
  const page = $derived(Math.max(1, Math.trunc(Number(route.query.get('page'))) || 1));
  const noUndo = $derived(measure !== 'rating' && route.query.has('no-undo'));
  const raced = $derived(route.query.has('raced'));
  const filters = $derived([noUndo, raced, filtered].filter(Boolean).length);
  let open = $state(false);
  let heading = $state<HTMLElement>();

  function toggle(name: string, on: boolean): void {
    setQuery({ [name]: on ? '1' : null, page: null });
  }

  function narrow(value: Among): void {
    if (value !== 'programs') settings.among = value;
    setQuery({ among: value, page: null });
  }

  function turnTo(next: number): void {
    setQuery({ page: next > 1 ? String(next) : null });
    heading?.focus();
  }
</script>

<section class="panel">
  <h2 bind:this={heading} tabindex="-1">{title}</h2>
  <Fold summary={t('board.filters', { among: t(`board.among.${among}`), filters })} bind:open>
    <Choice label={t('board.among')} hideLabel options={CHOICES} value={among} onchange={narrow} />
    <div class="filters row small">
      {#if measure !== 'no-undo-wins' && measure !== 'rating'}
        <Switch label={t('board.noUndo')} checked={noUndo} onchange={(on) => toggle('no-undo', on)} />
      {/if}
      <Switch label={t('board.raced')} checked={raced} onchange={(on) => toggle('raced', on)} />
    </div>
    {#if filter}<div class="more small">{@render filter()}</div>{/if}
  </Fold>
  <Load load={() => load({ page, noUndo, raced, among })} topics={[`boards:${variant}`]}>
    {#snippet children(board)}
      {const pages = $derived(Math.ceil(board.total / BOARD_PAGE_SIZE))}
      {const ownPage = $derived(Math.ceil((board.own?.rank ?? 0) / BOARD_PAGE_SIZE))}
      <!-- The filters unfold, so that the board on which they do stand is one tap away. -->
      {#if board.leftOut}<div class="left-out" {@attach () => void (open = true)}>
          <OwnMarks {...board.leftOut} />
        </div>{/if}
      {#if board.total === 0}
        {@render empty()}
      {:else}
        <BoardTable {board} {measure} caption={title} />
        <div class="pages row">
          <p class="small muted">
            {pages > 1
              ? t('board.page', { players: board.total, page, pages })
              : t('board.players', { players: board.total })}
          </p>
          {#if ownPage > 0 && ownPage !== page}<Button onclick={() => turnTo(ownPage)}>
              {t('board.ownPage')}
            </Button>{/if}
          {#if pages > 1 || page > 1}
            <Button
              icon={ChevronLeft}
              label={t('board.previousPage')}
              disabled={page === 1}
              onclick={() => turnTo(Math.min(pages, page - 1))}
            />
            <Button
              icon={ChevronRight}
              label={t('board.nextPage')}
              disabled={page >= pages}
              onclick={() => turnTo(page + 1)}
            />
          {/if}
        </div>
      {/if}
    {/snippet}
  </Load>
  <p class="about small muted">{t(`board.among.${among}.about`)}</p>
</section>

{#snippet empty()}
  {#if raced}
    <Empty icon={Trophy} title={t('board.noRivals')} text={t('board.noRivals.text')}>
      <Button href="/race">{t('board.startRace')}</Button>
    </Empty>
  {:else if among === 'programs'}
    <Empty icon={Trophy} title={t('board.empty')} />
  {:else}
    <Empty
      icon={Trophy}
      title={t(noUndo ? 'board.empty.noUndo' : 'board.empty')}
      text={t(closed ? 'board.empty.closed' : 'board.empty.invite')}
      {children}
    />
  {/if}
{/snippet}

<style>
  section {
    padding-inline: min(var(--space-4), 3vw);
  }

  .filters {
    gap: 0 clamp(var(--space-2), 2.5vw, var(--space-5));
    margin-bottom: var(--space-2);
  }

  .filters :global(label) {
    flex-direction: row-reverse;
    gap: 0.375rem;
  }

  .more > :global(*),
  .left-out {
    margin-bottom: var(--space-2);
  }

  .left-out {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  .about,
  .pages {
    margin-top: var(--space-3);
  }

  .pages p {
    flex: 1;
  }
</style>
