<script lang="ts">
  import type { Board } from '@spinneret/protocol';
  import { BOARD_PAGE_SIZE } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api, connection, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Page from '../../ui/Page.svelte';
  import RemindersLink from '../../ui/RemindersLink.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import BackToClub from './BackToClub.svelte';
  import MembersOnly from './MembersOnly.svelte';
  import { roundText } from './results.ts';
  import RoundCard from './RoundCard.svelte';
  import { untilFirstCloses } from './times.ts';
  import YetToPlay from './YetToPlay.svelte';

  const { id, table }: { id: string; table: Snippet<[board: Board, caption: string]> } = $props();
  const params = $derived({ id });

  const query = new LiveQuery(() => Promise.all([api('GET /rounds/:id', { params }), wholeBoard(), session.load()]), {
    nextIn: ([round]) => untilFirstCloses([round]),
    rest: 1000,
  });
  const [round, board] = $derived(query.value ?? []);
  const clubId = $derived(round?.club.id);

  $effect(() => (clubId ? connection.listen(`club:${clubId}`, query.refresh) : undefined));

  /** A club's board has four pages at most. */
  async function wholeBoard(): Promise<Board> {
    const read = (page: number): Promise<Board> => api('GET /rounds/:id/leaderboard', { params, query: { page } });
    const first = await read(1);
    const more = Math.max(0, Math.ceil(first.total / BOARD_PAGE_SIZE) - 1);
    const rest = await Promise.all(Array.from({ length: more }, (_, index) => read(index + 2)));
    // A result that arrives between two pages pushes a row onto both.
    const rows = new Map([first, ...rest].flatMap(({ entries }) => entries).map((entry) => [entry.player.id, entry]));
    return { ...first, entries: [...rows.values()] };
  }

  async function withdraw(): Promise<void> {
    const path = `/club/${clubId}`;
    await api('DELETE /rounds/:id', { params });
    navigate(path, { replace: true });
  }
</script>

{#if round && board}
  {const caption = $derived(t(round.open ? 'round.board' : 'round.board.final'))}
  <Page title={t('round.numbered', { number: round.number })}>
    {#snippet actions()}<BackToClub club={round.club} />{/snippet}
    <div class="side-by-side">
      <div class="stack">
        <RoundCard {round} practice>
          {#if board.total > 0}
            <ShareButton url={session.link(`/round/${id}`)} text={roundText(round, board)} label={t('round.share')} />
          {/if}
          {#if round.firstGame && round.firstGame.status !== 'playing'}
            <Button href="/game/{round.firstGame.id}">{t('round.replay')}</Button>
          {/if}
        </RoundCard>
        {#if round.open && !round.rank}<p class="small muted">{t('round.secret')}</p>{/if}
        <div class="row"><RemindersLink /></div>
      </div>
      <div class="stack">
        <section class="panel">
          <h2>{caption}</h2>
          {#if board.total > 0}{@render table(board, caption)}{:else}<p class="muted">
              {t(round.open ? 'round.untried' : 'round.unplayed')}
            </p>{/if}
        </section>
        <YetToPlay {round} players={round.yetToPlay} />
        {#if round.open && round.organiser}
          <ConfirmButton
            verb={t('round.withdraw')}
            title={t('round.withdraw.title', { number: round.number })}
            text={t('round.withdraw.text')}
            onconfirm={withdraw}
          />
        {/if}
      </div>
    </div>
  </Page>
{:else}
  <MembersOnly title={t('round.title')} error={query.error} retry={query.reload} />
{/if}

<style>
  section {
    padding-inline: min(var(--space-4), 3vw);
  }

  h2 {
    margin-bottom: var(--space-2);
  }
</style>
