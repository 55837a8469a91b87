<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Page from '../../ui/Page.svelte';
  import ImportForm from './ImportForm.svelte';
  import SeedForm from './SeedForm.svelte';
</script>

<Page title={t('sharing.title')} lead={t('sharing.lead')} description={t('sharing.description')}>
  <div class="forms">
    <section class="panel stack">
      <h2>{t('sharing.fromSeed')}</h2>
      <SeedForm />
    </section>
    <section class="panel stack">
      <h2>{t('sharing.fromRecord')}</h2>
      <p class="small muted">{t('sharing.aboutRecords')}</p>
      <ImportForm />
    </section>
  </div>
</Page>

<style>
  .forms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
