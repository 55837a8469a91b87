<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';
</script>

<!-- The server answers any path with the shell, so this is how a search engine learns that the page is missing. -->
<svelte:head><meta name="robots" content="noindex" /></svelte:head>

<Page title={t('ui.notFound')} hideTitle>
  <Empty icon={Compass} title={t('ui.notFound.title')} text={t('ui.notFound.text')}>
    <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
  </Empty>
</Page>
