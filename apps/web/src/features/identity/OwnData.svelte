<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { t } from '../../i18n/index.ts';
  import { lostPlayer } from '../../platform/lost-player.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api, connection, session } from '../../platform/session.svelte.ts';
  import { forgetGames } from '../../platform/storage.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { downloadJson } from '../../ui/download.ts';
  import Switch from '../../ui/Switch.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  let deleting = $state(false);
  let sure = $state(false);

  async function download(): Promise<void> {
    downloadJson('spinneret.json', await api('GET /me/export'));
  }

  async function deleteMe(): Promise<void> {
    await api('DELETE /me');
    forgetGames();
    lostPlayer.dismiss();
    session.me = null;
    connection.reconnect();
    navigate('/me', { replace: true });
    toast(t('identity.delete.done'));
  }
</script>

<section class="panel stack">
  <h2>{t('identity.data')}</h2>
  <p>{t('identity.data.text')}</p>
  <div class="row">
    <TaskButton icon={Download} run={download}>{t('identity.data.download')}</TaskButton>
    <Button kind="danger" icon={Trash2} onclick={() => ((deleting = true), (sure = false))}>
      {t('identity.delete')}
    </Button>
  </div>
</section>

{#if deleting}
  <Dialog title={t('identity.delete.title')} onclose={() => (deleting = false)}>
    <p>{t('identity.delete.text')}</p>
    <Switch label={t('identity.delete.sure')} bind:checked={sure} />
    {#snippet actions()}
      <Button onclick={() => (deleting = false)}>{t('identity.delete.keep')}</Button>
      <TaskButton kind="danger" disabled={!sure} run={deleteMe}>{t('identity.delete.confirm')}</TaskButton>
    {/snippet}
  </Dialog>
{/if}
