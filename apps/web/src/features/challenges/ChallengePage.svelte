<!-- @component A game to beat, and those who have tried. `?game=ID` compares that attempt. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Scale from '@lucide/svelte/icons/scale';
  import { ApiError } from '@spinneret/client';
  import { VARIANTS, isWhollyOpen } from '@spinneret/engine';
  import type { Challenge } from '@spinneret/protocol';
  import { BOARD_PAGE_SIZE, importKindOf, traitsOf } from '@spinneret/protocol/constants';
  import { tick } from 'svelte';
  import Invitation from '../../game/rivals/Invitation.svelte';
  import Standings from '../../game/rivals/Standings.svelte';
  import { t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import AlreadyPlaying from '../../ui/AlreadyPlaying.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import Comparison from './Comparison.svelte';
  import Decline from './Decline.svelte';
  import { raceBot, takeChallenge } from './starts.ts';
  import { standingsOf } from './verdict.ts';

  const { id }: { id: string } = $props();
  const REFRESH_EVERY = 5000;

  let page = $state(1);
  const query = new LiveQuery(load, { nextIn: () => REFRESH_EVERY });
  let comparison = $state<HTMLElement>();
  let heading = $state<HTMLElement>();

  const viewerId = $derived(session.me?.id);
  const ghost = $derived(query.value?.ghost);
  const attempts = $derived(query.value?.attempts ?? []);
  const sender = $derived(ghost !== undefined && ghost.player.id === viewerId);
  const own = $derived(query.value?.own ?? []);
  const pages = $derived(Math.ceil((query.value?.total ?? 0) / BOARD_PAGE_SIZE));
  const unfinished = $derived(own.some(({ status }) => status === 'playing'));
  const ended = $derived([...attempts, ...own].filter(({ status }) => status !== 'playing'));
  const compared = $derived(
    ended.find((game) => game.id === route.query.get('game')) ?? ended.find((game) => sender || own.includes(game)),
  );
  /** Until someone has had their try, a replay would give the deal away. */
  const initiated = $derived(sender || own.some((game) => ended.includes(game)));
  const title = $derived.by(() => {
    // An imported record may be anyone's play.
    if (!ghost || importKindOf(ghost) === 'record') return t('challenge.title');
    return sender ? t('challenge.titleOwn') : t('challenge.titleFrom', { name: ghost.player.name });
  });
  const invitation = $derived.by(() => {
    if (unfinished) return 'challenge.resume';
    if (sender) return 'challenge.raceSelf';
    return initiated ? 'challenge.again' : 'challenge.take';
  });
  const missing = $derived(query.error instanceof ApiError && query.error.code === 'not_found');

  async function load(): Promise<Challenge> {
    const asking = api('GET /challenges/:id', { params: { id }, query: { page, order: 'place' } });
    return (await Promise.all([asking, session.load()]))[0];
  }

  async function turnTo(next: number): Promise<void> {
    page = next;
    await query.refresh();
    heading?.focus();
  }

  async function compare(gameId: string): Promise<void> {
    navigate(`/challenge/${id}?game=${gameId}`, { replace: true });
    await tick();
    comparison?.focus();
  }
</script>

<Page {title} lead={ghost && variantName(ghost.variant)} width="narrow">
  {#if query.value && ghost}
    {#if compared}
      <div bind:this={comparison} class="comparison" tabindex="-1">
        <Comparison attempt={compared} challenge={query.value} />
      </div>
    {/if}

    {#if sender}
      <Invitation title={t('challenge.offer')} path="/challenge/{id}" text={t('challenge.invitation')} urgent>
        <p class="small muted">{t('challenge.invitationHelp')}</p>
      </Invitation>
    {/if}

    <section class="panel stack">
      <h2 bind:this={heading} tabindex="-1">{t(pages > 0 ? 'challenge.games' : 'challenge.toBeat')}</h2>
      {#if !initiated}
        <p>{t(isWhollyOpen(VARIANTS[ghost.variant]) ? 'challenge.help.open' : 'challenge.help')}</p>
      {/if}
      <p class="small muted">{t('challenge.firstTriesCount')}</p>
      <div class="row">
        <TaskButton
          kind={initiated && !unfinished ? 'secondary' : 'primary'}
          icon={Ghost}
          run={() => takeChallenge(id)}
        >
          {t(invitation)}
        </TaskButton>
        {#if !initiated && !unfinished}<AlreadyPlaying />{/if}
        {#if viewerId && !initiated}<Decline {id} />{/if}
        {#if !traitsOf(ghost).byPerson && initiated}
          <TaskButton kind="primary" run={() => raceBot(ghost.variant)}>{t('challenge.newBot')}</TaskButton>
        {/if}
      </div>
      <Standings rivals={standingsOf(query.value, viewerId)} replays={initiated}>
        {#snippet badge({ game })}
          {#if 'firstTry' in game}
            <span class="try">{t(game.firstTry ? 'challenge.firstTry' : 'challenge.laterTry')}</span>
          {/if}
        {/snippet}
        {#snippet children({ game })}
          {#if query.value && query.value.total > 1 && ended.some((each) => each.id === game.id)}
            <Button
              icon={Scale}
              label={t('challenge.compare', { name: game.player.name })}
              onclick={() => compare(game.id)}
            />
          {/if}
        {/snippet}
      </Standings>
      {#if pages > 1 || page > 1}
        <div class="pages row">
          <Button
            icon={ChevronLeft}
            label={t('challenge.previousPage')}
            disabled={page === 1}
            onclick={() => turnTo(page - 1)}
          />
          <p class="small muted">{t('challenge.page', { page, pages })}</p>
          <Button
            icon={ChevronRight}
            label={t('challenge.nextPage')}
            disabled={page >= pages}
            onclick={() => turnTo(page + 1)}
          />
        </div>
      {/if}
    </section>
  {:else if query.error}
    <Failure
      title={t('challenge.cannotShow')}
      error={missing ? t('challenge.missing') : query.error}
      retry={query.refused ? undefined : query.refresh}
    >
      <Button href="/race">{t('challenge.raceAnother')}</Button>
    </Failure>
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  .comparison {
    outline: none;
  }

  .try {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .pages {
    justify-content: center;
  }
</style>
