<!-- @component A race's racers. Of a large race it shows the leaders and your neighbours, and the rest by pages if asked. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Race, Racer } from '@spinneret/protocol';
  import { RACE_PAGE_SIZE } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { isLarge, racersShown } from '../../game/rivals/large-race.ts';
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';

  const { race, children }: { race: Race; children: Snippet<[Racer[]]> } = $props();
  const REFRESH_EVERY = 15_000;

  const id = untrack(() => race.id);
  let wanted = $state(0);
  let list: HTMLElement;

  const pages = $derived(Math.ceil(race.total / RACE_PAGE_SIZE));
  /** 0 until they ask for all. */
  const page = $derived(isLarge(race) ? Math.min(wanted, pages) : 0);
  const query = new LiveQuery(async () => (page ? api('GET /races/:id', { params: { id }, query: { page } }) : null), {
    nextIn: (read) => (read && read.status !== 'finished' ? REFRESH_EVERY : undefined),
  });

  const removed = $derived(race.removed?.length);
  $effect(() => void (removed && untrack(query.refresh)));

  function turnTo(next: number): void {
    wanted = next;
    list.focus({ preventScroll: true });
    list.scrollIntoView();
  }
</script>

<div class="list" tabindex="-1" bind:this={list}>
  {#if !page}
    {@render children(racersShown(race))}
  {:else if query.value}
    {@render children(query.value.players)}
  {:else if query.error}
    <Failure error={query.error} retry={query.refresh} />
  {:else}
    <Loading />
  {/if}
</div>
{#if page}
  <div class="pages row">
    <p class="small muted">{t('board.page', { players: race.total, page, pages })}</p>
    <Button icon={ChevronLeft} label={t('board.previousPage')} disabled={page === 1} onclick={() => turnTo(page - 1)} />
    <Button
      icon={ChevronRight}
      label={t('board.nextPage')}
      disabled={page === pages}
      onclick={() => turnTo(page + 1)}
    />
    <Button onclick={() => turnTo(0)}>{t('race.racer.fewer')}</Button>
  </div>
{:else if isLarge(race)}
  <div class="pages row"><Button onclick={() => turnTo(1)}>{t('race.racer.all', { count: race.total })}</Button></div>
{/if}

<style>
  .list {
    outline: none;
  }

  .pages {
    margin-block: var(--space-2);
  }

  .pages p {
    flex: 1 1 auto;
  }
</style>
