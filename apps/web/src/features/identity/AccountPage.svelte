<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { messageOf } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import Devices from './Devices.svelte';
  import OwnData from './OwnData.svelte';
  import Recovery from './Recovery.svelte';

  let hidden = $derived(session.me?.private ?? false);

  async function savePrivacy(wanted: boolean): Promise<void> {
    try {
      session.me = await api('PATCH /me', { body: { private: wanted } });
      toast(wanted ? 'You now play in private.' : 'Others can now watch.');
    } catch (error) {
      hidden = !wanted;
      toast(messageOf(error));
    }
  }
</script>

<Page title="Devices and data" width="narrow">
  {#snippet actions()}<Button href="/me">My record</Button>{/snippet}
  <Load load={() => session.refresh()}>
    {#if session.me}
      <section class="panel stack" aria-label="Name and privacy">
        <NameForm name={session.me.name} />
        <Switch
          label="Play in private"
          hint="Nobody else can watch or replay your solo games."
          bind:checked={hidden}
          onchange={savePrivacy}
        />
      </section>
      <Devices />
      <Recovery />
      <OwnData />
    {:else}
      <Empty icon={UserRound} title="We hold nothing about you" text="You become a player with your first game.">
        <Button kind="primary" href="/">Play a game</Button>
        <Button href="/link">I play on another device</Button>
      </Empty>
    {/if}
  </Load>
</Page>
