<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard.ts';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  let code = $state<string>();
  let replacing = $state(false);

  async function make(): Promise<void> {
    ({ code } = await api('POST /me/recovery-code', { body: {} }));
    await session.refresh();
  }
</script>

<section class="panel stack">
  <h2>{t('identity.recovery')}</h2>
  {#if session.me?.hasRecoveryCode}
    <p>{t('identity.recovery.has')}</p>
    <div class="row">
      <Button icon={KeyRound} onclick={() => (replacing = true)}>{t('identity.recovery.replace')}</Button>
    </div>
  {:else}
    <p>{t('identity.recovery.none')}</p>
    <div class="row"><TaskButton icon={KeyRound} run={make}>{t('identity.recovery.make')}</TaskButton></div>
  {/if}
</section>

{#if replacing}
  <ConfirmDialog
    title={t('identity.recovery.replace.title')}
    text={t('identity.recovery.replace.text')}
    verb={t('identity.recovery.replace.confirm')}
    keep={t('identity.keep')}
    onconfirm={make}
    onclose={() => (replacing = false)}
  />
{:else if code}
  <Dialog title={t('identity.recovery.yours')} onclose={() => (code = undefined)}>
    <code translate="no">{code}</code>
    <p>{t('identity.recovery.keepIt')}</p>
    {#snippet actions()}
      <Button onclick={() => copyText(code ?? '')}>{t('identity.recovery.copy')}</Button>
      <Button kind="primary" onclick={() => (code = undefined)}>{t('identity.recovery.kept')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  code {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-l);
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
