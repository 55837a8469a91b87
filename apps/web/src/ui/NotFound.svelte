<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';
</script>

<Page title={t('ui.notFound')} hideTitle>
  <Empty icon={Compass} title={t('ui.notFound.title')} text={t('ui.notFound.text')}>
    <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
  </Empty>
</Page>
