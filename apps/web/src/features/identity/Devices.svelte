<!-- @component The browsers and programs that play as this player. Each holds one token. -->
<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import type { Device } from '@spinneret/protocol';
  import { formatDate, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import TransferDialog from './TransferDialog.svelte';

  let changes = $state(0);
  let linking = $state(false);
  let token = $state<string>();
  let removing = $state<{ id: string; device: string }>();

  function nameOf({ browser, system }: Device): string {
    if (!browser) return t('identity.device.unknown');
    const name = t('identity.device.browser', { browser });
    return system ? t('identity.device.onSystem', { browser: name, system }) : name;
  }

  function historyOf(current: boolean, createdAt: number, usedAt: number | null): string {
    const added = formatDate(createdAt, { dateStyle: 'medium', timeStyle: 'short' });
    if (current) return t('identity.device.current', { added });
    if (usedAt === null) return t('identity.device.added', { added });
    return t('identity.device.used', { added, used: formatDate(usedAt, { dateStyle: 'medium' }) });
  }

  function closeAndList(): void {
    linking = false;
    token = removing = undefined;
    changes++;
  }

  async function makeToken(): Promise<void> {
    ({ token } = await api('POST /me/tokens', { body: {} }));
  }

  async function remove(): Promise<void> {
    await api('DELETE /me/tokens/:id', { params: { id: removing?.id ?? '' } });
    closeAndList();
    toast(t('identity.signOut.done'));
  }
</script>

<section class="panel stack" aria-label={t('identity.devices')}>
  <h2>{t('identity.devices')}</h2>
  <p>{t('identity.devices.lead')}</p>
  <div class="row">
    <Button kind="primary" icon={QrIcon} onclick={() => (linking = true)}>{t('identity.devices.add')}</Button>
    <Button href="/link">{t('identity.devices.enterCode')}</Button>
  </div>
  {#key changes}
    <Load load={() => api('GET /me/tokens')}>
      {#snippet children({ tokens })}
        <div role="list">
          {#each tokens as { id, createdAt, usedAt, current, device } (id)}
            <Entry title={nameOf(device)}>
              {historyOf(current, createdAt, usedAt)}
              {#snippet action()}
                {#if !current}<Button onclick={() => (removing = { id, device: nameOf(device) })}>
                    {t('identity.signOut')}
                  </Button>{/if}
              {/snippet}
            </Entry>
          {/each}
        </div>
      {/snippet}
    </Load>
  {/key}
  <div class="row"><TaskButton run={makeToken}>{t('identity.token.make')}</TaskButton></div>
</section>

{#if linking}
  <TransferDialog onclose={closeAndList} />
{:else if token}
  <Dialog title={t('identity.token.title')} onclose={closeAndList}>
    <CopyField label={t('identity.token.label')} value={token} />
    <p><Sentence key="identity.token.text" /></p>
  </Dialog>
{:else if removing}
  <ConfirmDialog
    title={t('identity.signOut.title')}
    text={t('identity.signOut.text', { device: removing.device })}
    verb={t('identity.signOut')}
    keep={t('identity.keep')}
    onconfirm={remove}
    onclose={() => (removing = undefined)}
  />
{/if}
