<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import Page from '../../ui/Page.svelte';
  import Article from './Article.svelte';
  import Contact from './Contact.svelte';
</script>

<Page title={t('privacy.title')} description={t('privacy.description')} lead={t('privacy.lead')} width="narrow">
  <Article>
    <h2>{t('privacy.stored')}</h2>
    <ul>
      <li>{t('privacy.stored.player')}</li>
      <li>{t('privacy.stored.games')}</li>
      <li>{t('privacy.stored.puzzles')}</li>
      <li>{t('privacy.stored.exercises')}</li>
      <li>{t('privacy.stored.races')}</li>
      <li>{t('privacy.stored.devices')}</li>
      <li>{t('privacy.stored.reminders')}</li>
      <li>{t('privacy.stored.reports')}</li>
      <li>{t('privacy.stored.browser')}</li>
      <li>{t('privacy.stored.address')}</li>
    </ul>
    <h2>{t('privacy.seen')}</h2>
    <ul>
      <li>{t('privacy.seen.anyone')}</li>
      <li>{t('privacy.seen.private')}</li>
      <li>{t('privacy.seen.reminders')}</li>
      <li>{t('privacy.seen.moderators')}</li>
      <li>{t('privacy.seen.host')}</li>
    </ul>
    <h2>{t('privacy.kept')}</h2>
    <ul>
      <li>{t('privacy.kept.games')}</li>
      <li>{t('privacy.kept.reports')}</li>
      <li>{t('privacy.kept.backups')}</li>
    </ul>
    <h2>{t('privacy.own')}</h2>
    <p><Sentence key="privacy.own.how" account="/me/account" /></p>
    <p>{t('privacy.own.stays')}</p>
    <Contact />
  </Article>
</Page>
