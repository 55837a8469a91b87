<!-- @component A race's settings: the host changes them, and the others read them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeLimit } from '../../game/rivals/race-words.ts';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import type { SettingsDraft } from './settings-draft.svelte.ts';

  const { draft, hosting, children }: { draft: SettingsDraft; hosting: boolean; children?: Snippet } = $props();
  const LIMITS = [3, 5, 10, 15, 20, 30, 45, 60, 120].map((minutes) => minutes * 60);

  const { variant, timeLimit, undoAllowed, hintsAllowed, spectators } = $derived(draft.terms);
</script>

<section class="panel stack gap-3">
  <h2>{t(hosting ? 'race.terms.settings' : 'race.terms.how')}</h2>
  {#if hosting}
    <div class="pair">
      <VariantPicker bind:value={() => variant, (variant) => draft.change({ variant })} />
      <Select
        label={t('race.terms.limit')}
        options={LIMITS}
        nameOf={describeLimit}
        bind:value={() => timeLimit, (timeLimit) => draft.change({ timeLimit })}
      />
    </div>
    <Switch
      label={t('race.terms.undo')}
      bind:checked={() => undoAllowed, (undoAllowed) => draft.change({ undoAllowed })}
    />
    <Switch
      label={t('race.terms.hints')}
      bind:checked={() => hintsAllowed, (hintsAllowed) => draft.change({ hintsAllowed })}
    />
    <Switch
      label={t('race.terms.spectators')}
      hint={t('race.terms.spectatorsHint')}
      bind:checked={() => spectators === 'tables', (all) => draft.change({ spectators: all ? 'tables' : 'progress' })}
    />
    {@render children?.()}
  {:else}
    {const values = $derived({ game: variantName(variant), line: variantLine(variant) })}
    <p><Sentence key="race.terms.game" {values} rules="/help/{variant}" /></p>
  {/if}
  <p class="small muted">
    {t('race.terms.rules')}
    {#if !hosting}{t(`race.terms.seen.${spectators}`)}{/if}
  </p>
</section>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .pair > :global(*) {
    flex: 1 1 auto;
  }
</style>
