<!-- @component The winning line kept with a deal: its score to beat, and the way to watch it. -->
<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import { t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Load from '../../ui/Load.svelte';

  /** `won` is the player's score, if they won. */
  const { gameId, won }: { gameId: string; won?: number } = $props();
  const id = $derived(gameId);

  function compare(score: number): string {
    if (won === undefined) return t('daily.solver.toBeat');
    if (won === score) return t('daily.solver.matched');
    return t(won > score ? 'daily.solver.beaten' : 'daily.solver.ahead', { points: Math.abs(won - score) });
  }
</script>

<section class="panel stack">
  <h2>{t('daily.solver')}</h2>
  <Load load={() => api('GET /games/:id/solution', { params: { id } })}>
    {#snippet children({ solution })}
      {#if solution}
        <p>
          <Sentence key="daily.solver.scores" values={{ score: solution.score, moves: solution.actions.length }} />
          {compare(solution.score)}
        </p>
        <div class="row"><Button icon={Route} href="/game/{id}?solution">{t('daily.solver.watch')}</Button></div>
      {:else}
        <p class="muted">{t('daily.solver.none')}</p>
      {/if}
    {/snippet}
  </Load>
</section>
