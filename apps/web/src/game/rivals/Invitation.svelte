<!-- @component A link to send, or to scan from across the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import CopyField from '../../ui/CopyField.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';

  interface Props {
    title: string;
    path: string;
    /** Words to go before the link in a message. */
    text: string;
    /** Whether sending it is the next thing to do. */
    urgent: boolean;
    /** Beside the QR code. */
    children: Snippet;
  }

  const { title, path, text, urgent, children }: Props = $props();
  const url = $derived(session.link(path));
  const local = $derived(/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname));
</script>

<section class="panel stack gap-3">
  <h2>{title}</h2>
  <ShareButton {url} {text} label={t('rival.invitation.send')} kind={urgent ? 'primary' : 'secondary'} />
  <CopyField label={t('rival.invitation.link')} value={url} />
  <div class="nearby">
    <QrCode text={url} label={t('rival.invitation.qr')} />
    <div>{@render children()}</div>
  </div>
  {#if local}
    <p class="small muted">{t('rival.invitation.local')}</p>
  {/if}
</section>

<style>
  .nearby {
    display: grid;
    grid-template-columns: minmax(0, 9rem) minmax(9rem, 1fr);
    align-items: center;
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
