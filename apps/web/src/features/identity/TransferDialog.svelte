<script lang="ts">
  import { formatDuration } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Load from '../../ui/Load.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { now } from '../../ui/today.ts';

  const { onclose }: { onclose: () => void } = $props();

  async function load(): Promise<{ link: string; endsAt: number }> {
    const [{ code, expiresAt }, server] = await Promise.all([
      api('POST /me/transfer-code', { body: {} }),
      api('GET /me'),
    ]);
    // A fragment is never sent in a request, so the code stays out of every log on the way.
    return { link: session.link(`/link#${encodeURIComponent(code)}`), endsAt: Date.now() + expiresAt - server.now };
  }
</script>

<Dialog title="Add a device" {onclose}>
  <Load {load}>
    {#snippet children({ link, endsAt }, reload)}
      {const left = $derived(endsAt - now().getTime())}
      {#if left > 0}
        <p>Point the other device’s camera here, or open the link on it.</p>
        <QrCode text={link} label="QR code of the link" />
        <CopyField label="Link" value={link} />
        <p class="small muted">
          It works once, for the next <span role="timer">{formatDuration(left)}</span>. Whoever opens it plays as you.
        </p>
      {:else}
        <p role="alert">This link has run out.</p>
        <Button kind="primary" onclick={reload}>Make a new link</Button>
      {/if}
    {/snippet}
  </Load>
</Dialog>
