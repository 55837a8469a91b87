<!-- @component How the coach fares on an ended game's deal. It plays in a worker, and sees only what a player would. -->
<script lang="ts">
  import { type Game, scoreOf } from '@spinneret/engine';
  import { untrack } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import { SolverThread } from './solver-thread.ts';

  const { game, dealer }: { game: Game; dealer: Dealer } = $props();

  const thread = new SolverThread();
  const coachGame = untrack(async () => {
    const variant = game.variant.id;
    const { start } = await dealer.disclose();
    return thread.ask((solver) => solver.coachGame(variant, start)).finally(() => thread.stop());
  });

  $effect(() => () => thread.close());
</script>

{#await coachGame}
  <p class="small muted">{t('achievement.coach.playing')}</p>
{:then { won, score }}
  {const beaten = $derived(game.status === 'won' && scoreOf(game) > score)}
  <p class="small">
    <Sentence
      key={won ? (beaten ? 'achievement.coach.beaten' : 'achievement.coach.won') : 'achievement.coach.lost'}
      values={{ score }}
    />
  </p>
{:catch}
  <!-- The result is whole without it. -->
{/await}
