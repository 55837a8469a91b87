<script lang="ts">
  import { formatDuration, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Load from '../../ui/Load.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { now } from '../../ui/today.ts';

  const { onclose }: { onclose: () => void } = $props();
  const LOOK_EVERY = 2000;

  let known: string[] | undefined;
  const linked = new LiveQuery(hasNewDevice, { nextIn: (done) => (done ? undefined : LOOK_EVERY) });

  async function hasNewDevice(): Promise<boolean> {
    const ids = (await api('GET /me/tokens')).tokens.map(({ id }) => id);
    const before = (known ??= ids);
    return ids.some((id) => !before.includes(id));
  }

  async function load(): Promise<{ link: string; endsAt: number }> {
    const [{ code, expiresAt }, server] = await Promise.all([
      api('POST /me/transfer-code', { body: {} }),
      api('GET /me'),
    ]);
    // A fragment is never sent in a request, so the code stays out of every log on the way.
    return { link: session.address(`/link#${encodeURIComponent(code)}`), endsAt: Date.now() + expiresAt - server.now };
  }
</script>

<Dialog title={t('identity.devices.add')} {onclose}>
  <Load {load}>
    {#snippet children({ link, endsAt }, reload)}
      {const left = $derived(endsAt - now().getTime())}
      {#if linked.value}
        <p role="alert">{t('identity.transfer.linked')}</p>
        <Button kind="primary" autofocus onclick={onclose}>{t('ui.close')}</Button>
      {:else if left > 0}
        <p>{t('identity.transfer.lead')}</p>
        <QrCode text={link} label={t('identity.transfer.picture')} />
        <CopyField label={t('identity.transfer.link')} value={link} />
        <p class="small muted">
          <Sentence key="identity.transfer.lasts" values={{ left: formatDuration(left) }}>
            {#snippet timer(text)}<span role="timer">{text}</span>{/snippet}
          </Sentence>
        </p>
      {:else}
        <p role="alert">{t('identity.transfer.over')}</p>
        <Button kind="primary" onclick={reload}>{t('identity.transfer.again')}</Button>
      {/if}
    {/snippet}
  </Load>
</Dialog>
