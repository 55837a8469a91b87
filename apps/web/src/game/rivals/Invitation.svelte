<!-- @component A link to send, or to scan from across the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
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

<section class="panel stack">
  <h2>{title}</h2>
  <ShareButton {url} {text} label="Send the link" kind={urgent ? 'primary' : 'secondary'} />
  <CopyField label="Link" value={url} />
  <div class="nearby">
    <QrCode text={url} label="QR code of the link" />
    <div>{@render children()}</div>
  </div>
  {#if local}
    <p class="small muted">
      This link works only on this computer. For other devices, open Spinneret by its network address.
    </p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-3);
  }

  .nearby {
    display: grid;
    grid-template-columns: minmax(0, 9rem) minmax(9rem, 1fr);
    align-items: center;
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
