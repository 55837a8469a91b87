<!-- @component What kind of deal comes next: one of a grade, any that can be won, or any at all. -->
<script lang="ts">
  import { DIFFICULTIES, type Difficulty, VARIANTS, type VariantId, isWhollyOpen } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../settings/options.ts';
  import { settings } from '../settings/settings.svelte.ts';

  type Kind = Difficulty | 'winnable' | 'any';

  let { variant, difficulty = $bindable() }: { variant: VariantId; difficulty: Settings['difficulty'] } = $props();

  const grades = $derived(isWhollyOpen(VARIANTS[variant]) ? [] : DIFFICULTIES);
  const grade = $derived(grades.find((each) => each === difficulty));
  const options = $derived<{ value: Kind; label: string }[]>([
    ...grades.map((value) => ({ value, label: t(`grade.${value}`) })),
    { value: 'winnable', label: t('play.newGame.winnable') },
    { value: 'any', label: t('play.newGame.any') },
  ]);

  function choose(kind: Kind): void {
    const ungraded = kind === 'winnable' || kind === 'any';
    difficulty = ungraded ? 'none' : kind;
    if (ungraded) settings.winnable = kind === 'winnable';
  }
</script>

<div class="stack gap-1">
  <Choice
    label={t('play.newGame.kind')}
    hideLabel
    {options}
    bind:value={() => grade ?? (settings.winnable ? 'winnable' : 'any'), choose}
  />
  {#if grade}<p class="small muted">{t('grade.about')}</p>{/if}
</div>

<style>
  /* The grades have a row to themselves. */
  div :global(label:nth-last-child(n + 3)) {
    flex-basis: 30%;
  }

  div :global(label:nth-last-child(-n + 2)) {
    flex-basis: 45%;
  }
</style>
