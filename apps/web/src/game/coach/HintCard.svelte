<!-- @component A hint's next move and one reason, with the rest on request. It stays while the player follows the plan. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { reasonsFor } from './advice.ts';
  import type { Guidance } from './coach.svelte.ts';
  import StepList from './StepList.svelte';

  const { guidance, onclose }: { guidance: Guidance; onclose: () => void } = $props();
  let expanded = $state(false);

  const { hint, made, headline } = $derived(guidance);
  const [reason, further] = $derived(reasonsFor(hint));
  const hasSteps = $derived(hint.steps.length > 0);
</script>

<section class="hint on-felt" aria-label={t('coach.hint')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="words" tabindex={expanded ? 0 : undefined}>
    <p aria-live="polite"><b>{headline}</b></p>
    <p>
      {reason}
      {#if further || hasSteps}
        <button type="button" aria-expanded={expanded} onclick={() => (expanded = !expanded)}>
          {t(expanded ? 'coach.hint.less' : hasSteps ? 'coach.hint.steps' : 'coach.hint.why')}
        </button>
      {/if}
    </p>
    {#if expanded && further}<p>{further}</p>{/if}
    {#if expanded && hasSteps}<StepList steps={hint.steps} {made} />{/if}
  </div>
  <Button kind="quiet" icon={X} label={t('coach.hint.close')} onclick={onclose} />
</section>

<style>
  .hint {
    --target: 2.25rem;
    display: flex;
    flex: 1 1 13rem;
    align-items: flex-start;
    max-width: 40rem;
    border-radius: var(--radius);
    background: #111a16;
    font-size: var(--text-s);
    line-height: 1.25;
    box-shadow: inset 0 0 0 1px #ffffff38;
  }

  .words {
    flex: 1;
    max-height: 40vh;
    padding: 0.375rem 0 0.375rem var(--space-2);
    overflow-y: auto;
  }

  /* Its padding is room for a finger, and adds nothing to the line. */
  button {
    margin: -0.375rem 0;
    padding: 0.375rem;
    border: 0;
    background: none;
    color: var(--highlight);
    font-weight: 600;
    text-decoration: underline;
    outline-offset: -3px;
  }

  @media (min-width: 46rem) and (min-height: 32.01rem) {
    .hint {
      font-size: var(--text-m);
    }

    .words {
      padding-left: var(--space-3);
    }
  }
</style>
