<!-- @component What stands in for a page that only members may see, until it has come. -->
<script lang="ts">
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole';
  import { ApiError } from '@spinneret/client';
  import { t } from '../../i18n/index.ts';
  import AlreadyPlaying from '../../ui/AlreadyPlaying.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';

  const { title, error, retry }: { title: string; error: unknown; retry: () => void } = $props();
</script>

<Page {title} width="narrow">
  {#if error instanceof ApiError && error.code === 'forbidden'}
    <Empty icon={LockKeyhole} title={t('club.gate.title')} text={t('club.gate.text')}>
      <Button kind="primary" href="/clubs">{t('club.gate.code')}</Button>
      <AlreadyPlaying />
    </Empty>
  {:else if error}
    <Failure {error} {retry}><Button href="/clubs">{t('club.gate.own')}</Button></Failure>
  {:else}
    <Loading />
  {/if}
</Page>
