<!-- @component The winning line kept with a deal: its score to beat, and the way to watch it. -->
<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { plural } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';

  /** `won` is the player's score, if they won. */
  const { gameId, won }: { gameId: string; won?: number } = $props();
  const id = $derived(gameId);

  function compare(score: number): string {
    if (won === undefined) return 'That is the score to beat.';
    if (won === score) return 'You matched it.';
    return won > score ? `You beat it by ${won - score}!` : `That is ${score - won} more than you.`;
  }
</script>

<section class="panel stack">
  <h2>The solver’s line</h2>
  <Load load={() => api('GET /games/:id/solution', { params: { id } })}>
    {#snippet children({ solution })}
      {#if solution}
        <p>
          Seeing every card, it scores <b>{solution.score}</b> in {plural(solution.actions.length, 'move')}.
          {compare(solution.score)}
        </p>
        <div class="row"><Button icon={Route} href="/game/{id}?solution">Watch the solver</Button></div>
      {:else}
        <p class="muted">No line was kept with this deal.</p>
      {/if}
    {/snippet}
  </Load>
</section>
