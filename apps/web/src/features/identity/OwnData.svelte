<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash2 from '@lucide/svelte/icons/trash-2';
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
    session.me = null;
    connection.reconnect();
    navigate('/me', { replace: true });
    toast('You and your games have been deleted.');
  }
</script>

<section class="panel stack">
  <h2>Your data</h2>
  <p>The download is one JSON file with your name, your races and every move of every game.</p>
  <div class="row">
    <TaskButton icon={Download} run={download}>Download my data</TaskButton>
    <Button kind="danger" icon={Trash2} onclick={() => ((deleting = true), (sure = false))}>Delete me</Button>
  </div>
</section>

{#if deleting}
  <Dialog title="Delete everything?" onclose={() => (deleting = false)}>
    <p>
      Your name, games, streak and places on the boards go, on every device. Races that you were in keep a place with no
      name.
    </p>
    <Switch label="I know that this cannot be undone" bind:checked={sure} />
    {#snippet actions()}
      <Button onclick={() => (deleting = false)}>Keep my games</Button>
      <TaskButton kind="danger" disabled={!sure} run={deleteMe}>Delete for good</TaskButton>
    {/snippet}
  </Dialog>
{/if}
