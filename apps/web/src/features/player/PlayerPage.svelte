<!-- @component A player's record. With no id it is the visitor's own. -->
<script lang="ts">
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
  import Pencil from '@lucide/svelte/icons/pencil';
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { ReplyOf } from '@spinneret/protocol';
  import type { Snippet } from 'svelte';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import History from './History.svelte';
  import Races from './Races.svelte';
  import Record from './Record.svelte';

  /** `children` stand below the player's own history. */
  const { id, children: more }: { id?: string; children?: Snippet } = $props();
  let found = $state.raw<ReplyOf<'GET /players/:id'> | null>(null);
  let renaming = $state(false);

  const me = $derived(found && session.me?.id === found.player.id ? session.me : null);

  async function load(): Promise<typeof found> {
    const own = await session.refresh();
    const wanted = id ?? own?.id;
    return (found = wanted ? await api('GET /players/:id', { params: { id: wanted } }) : null);
  }
</script>

<Page title={me?.name ?? found?.player.name ?? (id ? 'Player' : 'Your record')}>
  {#snippet actions()}
    {#if me}
      <Button icon={Pencil} label="Rename" onclick={() => (renaming = true)} />
      <Button icon={MonitorSmartphone} href="/me/account">Devices and data</Button>
    {/if}
  {/snippet}
  <Load {load}>
    {#snippet children(record)}
      {#if record}
        {#if me && !me.hasRecoveryCode && record.variants.some(({ won }) => won > 0)}
          <p class="small muted">
            A cleared cookie would lose this record. <a href="/me/account">Keep it safe with a recovery code.</a>
          </p>
        {/if}
        <div class="side-by-side">
          <div class="stack"><Record variants={record.variants} dailyStreak={record.dailyStreak} /></div>
          <div class="stack">
            <History id={record.player.id} mine={Boolean(me)} />
            {@render more?.()}
            <Races id={record.player.id} mine={Boolean(me)} />
          </div>
        </div>
      {:else}
        <Empty
          icon={UserRound}
          title="Nothing here yet"
          text="Your record begins with your first game. There is no sign-up."
        >
          <Button kind="primary" href="/">Play a game</Button>
          <Button href="/link">I play on another device</Button>
        </Empty>
      {/if}
    {/snippet}
  </Load>
</Page>

{#if renaming && me}
  <Dialog title="Rename" onclose={() => (renaming = false)}>
    <NameForm name={me.name} autofocus onsaved={() => (renaming = false)} />
  </Dialog>
{/if}
