<!-- @component Makes this browser another player's, by the code in a transfer link or by a typed recovery code. -->
<script lang="ts">
  import type { ReplyOf } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { messageOf } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { api, connection, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { plural } from '../../ui/format.ts';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  let typed = $state('');
  let error = $state<string>();
  let checking = $state(false);
  let found = $state.raw<ReplyOf<'POST /codes/check'> & { code: string }>();

  async function check(): Promise<void> {
    // A whole link may be pasted.
    const code = typed.slice(typed.lastIndexOf('#') + 1).trim();
    checking = true;
    error = found = undefined;
    try {
      const [owner] = await Promise.all([api('POST /codes/check', { body: { code } }), session.refresh()]);
      found = { ...owner, code };
    } catch (failure) {
      error = messageOf(failure);
    }
    checking = false;
  }

  async function join(code: string): Promise<void> {
    const { gamesJoined } = await api('POST /codes/use', { body: { code } });
    connection.reconnect();
    navigate('/me', { replace: true });
    toast(`This device is linked.${gamesJoined > 0 ? ` ${plural(gamesJoined, 'game')} came along.` : ''}`);
  }

  $effect(() => {
    const { hash } = route;
    if (!hash) return;
    untrack(() => {
      typed = hash;
      // The code is a key, and should not stay in the address bar.
      navigate('/link', { replace: true });
      void check();
    });
  });
</script>

<Page title="Link this device" width="narrow">
  {#if found && found.player.id === session.me?.id}
    <section class="panel stack">
      <h2>You are <bdi>{found.player.name}</bdi> here already</h2>
      <p>The code has not been used. Open it on the other device.</p>
      <div class="row"><Button kind="primary" href="/me">My record</Button></div>
    </section>
  {:else if found}
    {const { player, gamesHere, code } = $derived(found)}
    <section class="panel stack">
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>Play as <bdi>{player.name}</bdi> on this device?</h2>
      {#if gamesHere > 0}
        <p class="games">
          <b>Nothing is lost.</b>
          The {plural(gamesHere, 'game')} that you played here as <bdi>{session.me?.name}</bdi> will be added to the
          record of <bdi>{player.name}</bdi>, and the two become one player for good. Where both have played the same
          daily, only the game begun first stays ranked.
        </p>
      {:else}
        <p>The games, the streak and the record of <bdi>{player.name}</bdi> will be here too.</p>
      {/if}
      <p class="small muted">Go on only if this is you: whoever made the code shares all that is played here.</p>
      <div class="row">
        <TaskButton kind="primary" run={() => join(code)}>Link this device</TaskButton>
        <Button onclick={() => ((found = undefined), (typed = ''))}>Cancel</Button>
      </div>
    </section>
  {:else}
    <form class="panel stack" onsubmit={(event) => (event.preventDefault(), check())}>
      <Field
        label="Recovery code or link"
        hint="Capitals, spaces and dashes do not matter."
        bind:value={typed}
        {error}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
      />
      <div class="row"><Button kind="primary" type="submit">{checking ? 'Checking…' : 'Continue'}</Button></div>
    </form>
    <p class="muted">
      No code? On the device where you play, open <b>Me</b>, then <b>Devices and data</b>, then <b>Add a device</b>.
    </p>
  {/if}
</Page>

<style>
  h2 {
    outline: none;
  }

  .games {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--gold-soft);
    overflow-wrap: anywhere;
  }
</style>
