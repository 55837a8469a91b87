<!-- @component The ways to bring a table from another app, or from real cards. -->
<script lang="ts">
  import { VARIANTS, analysePath } from '@spinneret/engine';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import { formatEntry, parseEntry } from './address.ts';
  import Editor from './Editor.svelte';
  import { blankEntry } from './entry.ts';
  import Introduction from './Introduction.svelte';
  import PasteForm from './PasteForm.svelte';

  let variant = $state(settings.variant);
  const entry = $derived(parseEntry(route.hash));
  const pathOf = (newDeal: boolean): string => `/analyse#${formatEntry(blankEntry(VARIANTS[variant], newDeal))}`;
</script>

{#if entry}
  {#key entry}
    <!-- Even cancelling is a step forward, so that the browser's Back brings the cards back. -->
    <Editor
      first={entry}
      hashOf={formatEntry}
      ondone={(table) => navigate(analysePath(table))}
      oncancel={() => navigate('/analyse')}
    />
  {/key}
{:else}
  <Introduction>
    <div class="side-by-side">
      <section class="panel stack">
        <h2>{t('analyse.tapIn')}</h2>
        <VariantPicker bind:value={variant} />
        <div class="ways">
          <Button kind="primary" href={pathOf(false)}>{t('analyse.underWay')}</Button>
          <Button href={pathOf(true)}>{t('analyse.newDeal')}</Button>
        </div>
      </section>
      <section class="panel stack">
        <h2>{t('analyse.pasteIn')}</h2>
        <PasteForm />
      </section>
    </div>
  </Introduction>
{/if}

<style>
  .ways {
    display: grid;
    gap: var(--space-2);
  }
</style>
