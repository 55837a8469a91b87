<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { messageOf, t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';

  interface Props {
    error: unknown;
    title?: string;
    retry?: () => void;
    /** Other ways on. */
    children?: Snippet;
  }

  const { error, title = t('ui.failed'), retry, children }: Props = $props();
</script>

<div role="alert">
  <Empty icon={TriangleAlert} {title} text={messageOf(error)}>
    {#if retry}<Button kind="primary" onclick={retry}>{t('ui.tryAgain')}</Button>{/if}
    {@render children?.()}
  </Empty>
</div>
