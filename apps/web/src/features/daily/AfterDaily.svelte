<!-- @component On the panel that ends a daily: the rank, and the ways on. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { VariantId } from '@spinneret/engine';
  import { chosenAmong } from '../../game/rivals/among.ts';
  import CarryOn from '../../game/rivals/CarryOn.svelte';
  import OwnMarks from '../../game/rivals/OwnMarks.svelte';
  import { t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { monthOf } from '../../ui/dates.ts';
  import Load from '../../ui/Load.svelte';
  import DailyShare from './DailyShare.svelte';
  import { loadDaily } from './day.ts';
  import { describeRank } from './share.ts';

  /** `marksTold` counts the marks that the panel explains already. Others may arrive while it is open. */
  const props: { gameId: string; date: string; variant: VariantId; marksTold: number } = $props();
  // Taken apart, so that news of the game that leaves them as they are loads nothing again.
  const { gameId, date, variant } = $derived(props);
  const among = $derived(chosenAmong());
</script>

<Load
  load={() =>
    Promise.all([loadDaily(date, variant, among), api('GET /calendar/:month', { params: { month: monthOf(date) } })])}
  topics={[`boards:${variant}`]}
>
  {#snippet children([{ daily, open }, { streak }])}
    {const game = $derived(daily.firstGame?.id === gameId ? daily.firstGame : null)}
    {const rank = $derived(describeRank(daily, among))}
    <div class="callout stack gap-2">
      {#if game && rank}
        <p><Sentence key="daily.yourRank" values={{ rank }} /></p>
      {:else if !game?.ranked}
        <p>{t('daily.practice')}</p>
      {:else if props.marksTold === 0}
        <OwnMarks hints={game.hints} marks={game.marks} />
      {/if}
      {#if open && streak.current > 0 && daily.mark?.startsWith('won')}
        <p class="streak row small">
          <Flame size="1.2em" aria-hidden="true" />{t('daily.streak.days', { days: streak.current })}
        </p>
      {/if}
      <div class="row">
        <Button href="/daily/{date}/{variant}">{t('daily.results')}</Button>
        {#if game}<DailyShare {date} {daily} {game} />{/if}
      </div>
      {#if game?.status === 'expired'}<CarryOn {gameId} />{/if}
    </div>
  {/snippet}
</Load>

<style>
  .streak {
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-2));
    color: var(--gold);
    font-weight: 600;
  }

  .callout :global(b) {
    font: 600 var(--text-l) var(--font-display);
  }
</style>
