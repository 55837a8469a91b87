<!-- @component One daily: the player's result, how everyone scored, the solver's line and the board. -->
<script lang="ts">
  import { type VariantId, isNoUndoWin } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import CarryOn from '../../game/rivals/CarryOn.svelte';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { variantLine, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { formatDate } from '../../ui/dates.ts';
  import Load from '../../ui/Load.svelte';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import Page from '../../ui/Page.svelte';
  import { today } from '../../ui/today.ts';
  import DailyShare from './DailyShare.svelte';
  import { loadDaily } from './day.ts';
  import Feature from './Feature.svelte';
  import PlayDaily from './PlayDaily.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import { describeRank } from './share.ts';
  import SolverLine from './SolverLine.svelte';

  const { date, variant, board }: { date: string; variant: VariantId; board: Snippet<[title: string]> } = $props();
  const params = $derived({ date, variant });
  const isToday = $derived(date === today());
</script>

<Page title={variantName(variant)} lead="Daily of {formatDate(date, 'short')}">
  {#snippet actions()}<Button href={isToday ? '/daily' : `/daily/${date}`}>All games</Button>{/snippet}
  <Load
    load={() => Promise.all([loadDaily(date, variant), api('GET /dailies/:date/:variant/scores', { params })])}
    topics={[`boards:${variant}`]}
  >
    {#snippet children([{ open, daily }, scores])}
      {const game = $derived(daily.firstGame?.status === 'playing' ? null : daily.firstGame)}
      <div class="side-by-side">
        <div class="stack">
          {#if game}
            <Feature
              {variant}
              kicker={daily.rank ? (open ? 'Your rank so far' : 'Your final rank') : 'Your first game'}
              title={describeRank(daily) ?? 'Unranked'}
            >
              {describeResult(game)}
              {#if isNoUndoWin(game)}<NoUndoMark />{/if}
              {#snippet actions()}
                <DailyShare {date} {daily} {game} primary />
                <Button href="/game/{game.id}">Review</Button>
                <PlayDaily {date} {daily} />
                {#if game.status === 'expired' && !daily.unfinishedGame}<CarryOn gameId={game.id} />{/if}
              {/snippet}
            </Feature>
          {:else}
            <Feature
              {variant}
              kicker={open ? 'One ranked try' : 'A past day, unranked'}
              title={daily.firstGame ? 'Your game is waiting' : 'Can you win it?'}
            >
              {daily.firstGame ? `${describeResult(daily.firstGame)} so far.` : variantLine(variant)}
              {#snippet actions()}<PlayDaily {date} {daily} primary />{/snippet}
            </Feature>
          {/if}
          {#if scores.bands.length > 0}
            <section class="panel">
              <h2>How everyone scored</h2>
              <ScoreChart {...scores} own={daily.rank ? game?.score : undefined} />
            </section>
          {/if}
          {#if game}
            <SolverLine gameId={game.id} won={game.status === 'won' ? game.score : undefined} />
          {:else if open}
            <p class="small muted">The solver’s line and other people’s replays open once your own game has ended.</p>
          {/if}
        </div>
        {@render board(open ? 'The board' : 'The final board')}
      </div>
    {/snippet}
  </Load>
</Page>
