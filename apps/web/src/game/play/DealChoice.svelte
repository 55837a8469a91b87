<!-- @component What kind of deal comes next: one of a grade, or a new shuffle. -->
<script lang="ts">
  import { DIFFICULTIES } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../settings/options.ts';

  let { difficulty = $bindable() }: { difficulty: Settings['difficulty'] } = $props();

  const options: { value: Settings['difficulty']; label: string }[] = [
    ...DIFFICULTIES.map((value) => ({ value, label: t(`grade.${value}`) })),
    { value: 'none', label: t('grade.none') },
  ];
</script>

<div class="stack gap-1">
  <Choice label={t('play.newGame.kind')} hideLabel {options} bind:value={difficulty} />
  <p class="small muted">{t(difficulty === 'none' ? 'grade.none.about' : 'grade.about')}</p>
</div>
