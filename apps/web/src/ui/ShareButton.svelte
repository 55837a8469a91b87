<!-- @component Opens a phone's share sheet. Elsewhere, and over plain HTTP, it copies. -->
<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import { copyText } from './clipboard.ts';

  interface Props {
    url: string;
    /** Words to go before the link. */
    text?: string;
    label?: string;
    kind?: 'primary' | 'secondary' | 'quiet';
  }

  const { url, text, label = t('ui.share'), kind = 'secondary' }: Props = $props();

  async function share(): Promise<void> {
    const message = text ? `${text}\n${url}` : url;
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      try {
        return await navigator.share(text ? { text: message } : { url });
      } catch (error) {
        if (error instanceof DOMException && error.name === 'AbortError') return;
      }
    }
    await copyText(message, text ? t('ui.copiedToPaste') : t('ui.linkCopied'));
  }
</script>

<Button {kind} icon={Share2} onclick={share}>{label}</Button>
