<!-- @component Three steps for a first visit. The table stays in play behind them. -->
<script lang="ts">
  import type { Variant } from '@spinneret/engine';
  import Button from '../../ui/Button.svelte';
  import { settings } from '../settings/settings.svelte.ts';

  let { variant, step = $bindable() }: { variant: Variant; step: number } = $props();

  const ALIKE = { suit: 'of one suit', colour: 'of one colour', any: 'of any suits' };
  const steps = $derived([
    {
      title: 'Build from King down to Ace',
      text: 'Thirteen cards in order and of one suit leave the table. Clear them all to win.',
    },
    {
      title: 'Put a card on one a rank higher',
      text: `Tap a column and then another, or drag. Cards in order ${ALIKE[variant.travels]} move together.`,
    },
    {
      title: 'Out of moves? Deal',
      text: 'The pile in the corner deals a card to each column. Undo is there if you slip.',
    },
  ]);
  const last = $derived(step === steps.length - 1);
</script>

<section class="guide panel" aria-label="How to play">
  <div aria-live="polite">
    <h2>{steps[step]?.title}</h2>
    <p class="small">{steps[step]?.text}</p>
  </div>
  <div class="row">
    <span class="small muted">{step + 1} of {steps.length}</span>
    {#if !last}<Button kind="quiet" onclick={() => (settings.guided = true)}>Skip</Button>{/if}
    <Button kind="primary" onclick={() => (last ? (settings.guided = true) : step++)}>{last ? 'Play' : 'Next'}</Button>
  </div>
</section>

<style>
  .guide {
    display: grid;
    gap: var(--space-2);
    width: min(25rem, 100%);
    padding-block: var(--space-3);
    box-shadow: 0 8px 30px #0006;
  }

  p {
    margin-top: var(--space-1);
  }

  span {
    flex: 1;
  }
</style>
