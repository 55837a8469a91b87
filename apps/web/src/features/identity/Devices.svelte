<!-- @component The browsers and programs that play as this player. Each holds one token. -->
<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import TransferDialog from './TransferDialog.svelte';

  let changes = $state(0);
  let linking = $state(false);
  let token = $state<string>();
  let removing = $state<string>();

  function closeAndList(): void {
    linking = false;
    token = removing = undefined;
    changes++;
  }

  async function makeToken(): Promise<void> {
    ({ token } = await api('POST /me/tokens', { body: {} }));
  }

  async function remove(): Promise<void> {
    await api('DELETE /me/tokens/:id', { params: { id: removing ?? '' } });
    closeAndList();
    toast('Signed out.');
  }
</script>

<section class="panel stack" aria-label="Devices">
  <h2>Devices</h2>
  <p>Play as one person on a phone and a computer, or move to a new phone.</p>
  <div class="row">
    <Button kind="primary" icon={QrIcon} onclick={() => (linking = true)}>Add a device</Button>
    <Button href="/link">Enter a code</Button>
  </div>
  {#key changes}
    <Load load={() => api('GET /me/tokens')}>
      {#snippet children({ tokens })}
        <div role="list">
          {#each tokens as { id, createdAt, current } (id)}
            <Entry title={current ? 'This browser' : 'Another browser or program'}>
              Added {formatMoment(createdAt)}
              {#snippet action()}
                {#if !current}<Button onclick={() => (removing = id)}>Sign out</Button>{/if}
              {/snippet}
            </Entry>
          {/each}
        </div>
      {/snippet}
    </Load>
  {/key}
  <div class="row"><TaskButton run={makeToken}>Make a token for a program</TaskButton></div>
</section>

{#if linking}
  <TransferDialog onclose={closeAndList} />
{:else if token}
  <Dialog title="Your token" onclose={closeAndList}>
    <CopyField label="Token" value={token} />
    <p>A program sends it as <code>Authorization: Bearer …</code> and then plays as you. It is shown only this once.</p>
  </Dialog>
{:else if removing}
  <Dialog title="Sign it out?" onclose={() => (removing = undefined)}>
    <p>It will no longer play as you. Your games stay.</p>
    {#snippet actions()}
      <Button onclick={() => (removing = undefined)}>Keep it</Button>
      <TaskButton kind="danger" run={remove}>Sign out</TaskButton>
    {/snippet}
  </Dialog>
{/if}
