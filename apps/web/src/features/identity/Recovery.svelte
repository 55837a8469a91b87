<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  let code = $state<string>();
  let replacing = $state(false);

  async function make(): Promise<void> {
    ({ code } = await api('POST /me/recovery-code', { body: {} }));
    replacing = false;
    await session.refresh();
  }
</script>

<section class="panel stack">
  <h2>Recovery code</h2>
  {#if session.me?.hasRecoveryCode}
    <p>You have a code. Type it in on any device to get your games back. If it is lost, replace it.</p>
    <div class="row"><Button icon={KeyRound} onclick={() => (replacing = true)}>Replace the code</Button></div>
  {:else}
    <p>Only a cookie tells us who you are. If you clear it or lose this device, a code is the one way back.</p>
    <div class="row"><TaskButton icon={KeyRound} run={make}>Make a recovery code</TaskButton></div>
  {/if}
</section>

{#if replacing}
  <Dialog title="Replace the code?" onclose={() => (replacing = false)}>
    <p>The code that you have now will stop working.</p>
    {#snippet actions()}
      <Button onclick={() => (replacing = false)}>Keep it</Button>
      <TaskButton kind="danger" run={make}>Replace</TaskButton>
    {/snippet}
  </Dialog>
{:else if code}
  <Dialog title="Your recovery code" onclose={() => (code = undefined)}>
    <code translate="no">{code}</code>
    <p>Write it down or keep it with your passwords: it is shown only this once. Whoever has it can play as you.</p>
    {#snippet actions()}
      <Button onclick={() => copyText(code ?? '')}>Copy</Button>
      <Button kind="primary" onclick={() => (code = undefined)}>I have kept it</Button>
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
