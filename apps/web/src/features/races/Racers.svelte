<!-- @component Who is in a lobby. Each can change the name that the others see. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Race } from '@spinneret/protocol';
  import { session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Tally from './Tally.svelte';

  const { race, onrename }: { race: Race; onrename: () => Promise<void> } = $props();
  let renaming = $state(false);
</script>

<ul aria-label="Racers">
  {#each race.players as { player, present, tally } (player.id)}
    {const you = $derived(player.id === session.me?.id)}
    <li>
      <span class={['light', { present: present || you }]}></span>
      <p>
        <strong><bdi>{player.name}</bdi></strong>
        <span class="small muted">
          {you ? 'you' : present ? 'here' : 'away'}{player.id === race.hostId ? ', host' : ''}
        </span>
      </p>
      <Tally wins={tally} />
      {#if you}
        <Button kind="quiet" icon={Pencil} label="Change your name" onclick={() => (renaming = true)} />
      {/if}
    </li>
  {/each}
</ul>

{#if renaming && session.me}
  <Dialog title="Change your name" onclose={() => (renaming = false)}>
    <NameForm name={session.me.name} autofocus onsaved={() => ((renaming = false), onrename())} />
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 3rem;
    border-bottom: 1px solid var(--line);
  }

  li p {
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .light {
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }

  .present {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
