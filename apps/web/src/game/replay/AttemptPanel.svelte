<!-- @component What to look for in a second try, and how it did. -->
<script lang="ts">
  import type { Mistake } from '@spinneret/solver';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { formatChance } from '../coach/advice.ts';
  import type { Attempt } from './attempt.svelte.ts';
  import Panel from './Panel.svelte';
  import type { Study } from './study.svelte.ts';

  const { study, attempt }: { study: Study; attempt: Attempt<Mistake> } = $props();
  const { mistake, judgement, failure, good } = $derived(attempt);
  const { nextMistake } = $derived(study);
  const best = $derived(formatChance(mistake.chance));
</script>

<Panel>
  {#snippet words()}
    {#if failure}
      <p>{failure}</p>
    {:else if judgement}
      {const chance = $derived(formatChance(judgement.chance))}
      <p><b class={{ good }}>{t(`replay.try.${judgement.verdict}`)}</b></p>
      <p>{t(good || chance === best ? 'replay.try.chance' : 'replay.try.chances', { chance, best })}</p>
      {#if judgement.why && !good}<p>{t('replay.try.clue', { why: judgement.why })}</p>{/if}
    {:else if attempt.open}
      <p><b>{t('replay.try.task')}</b></p>
      <p>{t(attempt.dealer.game.done ? 'replay.try.goOn' : 'replay.try.how')}</p>
    {:else}
      <p>{t('coach.thinking')}</p>
    {/if}
  {/snippet}

  {#if attempt.missed}
    <Button kind="primary" onclick={() => attempt.dealer.reset()}>{t('replay.try.again')}</Button>
  {/if}
  {#if attempt.mayPlayOn}
    <Button kind="primary" onclick={() => study.playFromHere()}>{t('replay.try.playOn')}</Button>
  {:else}
    <Button onclick={() => study.showBetter(mistake)}>{t('replay.try.answer')}</Button>
  {/if}
  {#if good && nextMistake}<Button onclick={() => study.goTo(nextMistake)}>{t('replay.nextMistake')}</Button>{/if}
  <Button onclick={() => study.backToGame()}>{t('replay.backToGame')}</Button>
</Panel>

<style>
  b {
    font-size: var(--text-m);
  }

  .good {
    color: var(--winnable);
  }
</style>
