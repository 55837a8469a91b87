<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { ApiError } from '@spinneret/client';
  import type { Snippet } from 'svelte';
  import { messageOf, t } from '../i18n/index.ts';
  import { outages, outagesShown } from '../platform/outages.ts';
  import { isRefused, isUnreachable } from '../platform/refused.ts';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';

  interface Props {
    error: unknown;
    title?: string;
    /** Offered unless the server has refused the request itself. */
    retry?: () => void;
    /** Other ways on. */
    children?: Snippet;
  }

  const { error, title, retry, children }: Props = $props();
  const missing = $derived(error instanceof ApiError && error.code === 'not_found');
  const cutOff = $derived(isUnreachable(error));
  const id = $props.id();

  $effect(() => {
    if (cutOff) outagesShown.add(id);
    return () => outagesShown.delete(id);
  });
</script>

<div role="alert">
  <Empty
    icon={missing ? Compass : cutOff ? WifiOff : TriangleAlert}
    title={title ?? t(missing ? 'ui.notFound.title' : cutOff ? 'connection.none' : 'ui.failed')}
    text={messageOf(error)}
  >
    {#if retry && !isRefused(error)}<Button kind="primary" onclick={retry}>{t('ui.tryAgain')}</Button>{/if}
    {#if children}{@render children()}{:else if cutOff && outages.size > 0}
      <Button href="/offline">{t('connection.playOffline')}</Button>
    {/if}
  </Empty>
</div>
