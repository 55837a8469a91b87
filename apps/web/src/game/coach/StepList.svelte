<!-- @component The steps of a long plan, with the one in hand marked. -->
<script lang="ts">
  import type { Step } from '@spinneret/solver';
  import { messageOf } from '../../i18n/index.ts';
  import { stepInHand } from './advice.ts';

  /** `made` counts the plan's plays so far. */
  const { steps, made }: { steps: readonly Step[]; made: number } = $props();
  const current = $derived(stepInHand(steps, made));
</script>

<ol>
  {#each steps as step, index (index)}
    <li aria-current={index === current ? 'step' : undefined}>{messageOf(step.purpose)}</li>
  {/each}
</ol>

<style>
  ol {
    width: fit-content;
    margin: 0;
    padding-inline-start: 1.75em;
    color: var(--muted);
    text-align: start;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 600;
  }
</style>
