<!-- @component The step of a long plan that is in hand. It opens into all of them. -->
<script lang="ts">
  import type { Step } from '@spinneret/solver';
  import { t } from '../../i18n/index.ts';
  import { stepInHand } from './advice.ts';
  import StepList from './StepList.svelte';

  /** `made` counts the plan's plays so far. */
  const { steps, made }: { steps: readonly Step[]; made: number } = $props();
  const current = $derived(stepInHand(steps, made));
  const purpose = $derived(steps[current]?.purpose);
</script>

{#if purpose}
  <details>
    <summary>{t('coach.plan.step', { step: current + 1, steps: steps.length, purpose })}</summary>
    <StepList {steps} {made} />
  </details>
{/if}

<style>
  summary {
    min-height: 1.5rem;
    padding-top: var(--space-1);
    color: var(--highlight);
    cursor: pointer;
  }
</style>
