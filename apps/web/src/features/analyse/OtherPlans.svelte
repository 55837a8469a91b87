<!-- @component Every plan for the table on show, the best first. Choosing one points it out. -->
<script lang="ts">
  import type { Game } from '@spinneret/engine';
  import { describePlay, explain, formatChance } from '../../game/coach/advice.ts';
  import { t } from '../../i18n/index.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Adviser } from './adviser.svelte.ts';

  interface Props {
    game: Game;
    adviser: Adviser;
    onclose: () => void;
  }

  const { game, adviser, onclose }: Props = $props();
  const withChances = $derived(adviser.advice.kind === 'answer' && adviser.advice.analysis.kind === 'open');
</script>

<Dialog title={t('analyse.otherPlans')} {onclose}>
  {#each adviser.hints as hint, index (index)}
    <button type="button" aria-pressed={index === adviser.chosen} onclick={() => (adviser.choose(index), onclose())}>
      <b>{hint.actions[0] && describePlay(game, hint.actions[0])}</b>
      <span>{explain(hint)}</span>
      {#if withChances}<span class="chance">{t('coach.chance', { chance: formatChance(hint.chance) })}</span>{/if}
    </button>
  {/each}
</Dialog>

<style>
  button {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.3;
    text-align: start;
  }

  b::first-letter {
    text-transform: uppercase;
  }

  span {
    font-size: var(--text-s);
  }

  .chance {
    color: var(--accent);
    font-weight: 600;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
