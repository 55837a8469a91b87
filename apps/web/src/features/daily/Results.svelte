<!-- @component One daily: the player's result, how everyone scored, the solver's line and the board. -->
<script lang="ts">
  import { type VariantId, isNoUndoWin } from '@spinneret/engine';
  import type { Among, ReplyOf } from '@spinneret/protocol';
  import { type Snippet, untrack } from 'svelte';
  import { chosenAmong } from '../../game/rivals/among.ts';
  import CarryOn from '../../game/rivals/CarryOn.svelte';
  import MarkTags from '../../game/rivals/MarkTags.svelte';
  import OwnMarks from '../../game/rivals/OwnMarks.svelte';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { formatDate } from '../../ui/dates.ts';
  import FeaturedGame from '../../ui/FeaturedGame.svelte';
  import Load from '../../ui/Load.svelte';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import Page from '../../ui/Page.svelte';
  import { today } from '../../ui/today.ts';
  import DailyShare from './DailyShare.svelte';
  import { loadDaily } from './day.ts';
  import PlayDaily from './PlayDaily.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import { describeRank, setsOf } from './share.ts';
  import SolverLine from './SolverLine.svelte';

  const {
    date,
    variant,
    board,
  }: { date: string; variant: VariantId; board: Snippet<[title: string, closed: boolean]> } = $props();
  const params = $derived({ date, variant });
  const isToday = $derived(date === today());

  type Scores = ReplyOf<'GET /dailies/:date/:variant/scores'>;

  function load(): Promise<[Awaited<ReturnType<typeof loadDaily>>, Scores, Among]> {
    // The choice is made on the board, which must stay under the finger while the rest follows it.
    const among = untrack(chosenAmong);
    const scores = api('GET /dailies/:date/:variant/scores', { params, query: { among } });
    return Promise.all([loadDaily(date, variant, among), scores, among]);
  }
</script>

<Page title={variantName(variant)} lead={t('daily.of', { date: formatDate(date, 'short') })}>
  {#snippet actions()}{#if !isToday}<Button href="/daily/{date}">{t('daily.allGames')}</Button>{/if}{/snippet}
  <Load {load} renewOn={chosenAmong()} topics={[`boards:${variant}`]}>
    {#snippet children([{ open, daily }, scores, among])}
      {const game = $derived(daily.firstGame?.status === 'playing' ? null : daily.firstGame)}
      <div class="side-by-side">
        <div class="stack">
          {#if game}
            <FeaturedGame
              {variant}
              kicker={t(daily.rank ? (open ? 'daily.rankSoFar' : 'daily.finalRank') : 'daily.firstGame')}
              title={describeRank(daily, among) ?? t(game.ranked ? 'daily.notOnBoard' : 'daily.unranked')}
            >
              {describeResult(game)}
              {#if isNoUndoWin(game)}<NoUndoMark hints={game.hints} />{/if}
              <MarkTags hints={game.hints} marks={game.marks} />
              {#snippet actions()}
                <DailyShare {date} {daily} {game} primary />
                <Button href="/game/{game.id}">{t('daily.review')}</Button>
                <PlayDaily {date} {daily} />
                {#if game.status === 'expired' && !daily.unfinishedGame}<CarryOn gameId={game.id} />{/if}
              {/snippet}
            </FeaturedGame>
          {:else}
            <FeaturedGame
              {variant}
              kicker={t(open ? 'daily.oneTry' : 'daily.past')}
              title={t(daily.firstGame ? 'daily.waiting' : 'daily.canYouWin')}
            >
              {daily.firstGame ? t('daily.soFar', setsOf(daily.firstGame)) : variantLine(variant)}
              {#snippet actions()}<PlayDaily {date} {daily} primary />{/snippet}
            </FeaturedGame>
          {/if}
          {#if game?.marks.length && daily.rank}<OwnMarks hints={game.hints} marks={game.marks} />{/if}
          {#if scores.bands.length > 0}
            <section class="panel">
              <h2>{t(`daily.chart.${among}`)}</h2>
              <ScoreChart {...scores} own={daily.rank ? game?.score : undefined} />
            </section>
          {/if}
          {#if game}
            <SolverLine gameId={game.id} won={game.status === 'won' ? game.score : undefined} />
          {:else if open}
            <p class="small muted">{t('daily.secretUntilEnded')}</p>
          {/if}
        </div>
        {@render board(t(open ? 'daily.theBoard' : 'daily.finalBoard'), !open)}
      </div>
    {/snippet}
  </Load>
</Page>
