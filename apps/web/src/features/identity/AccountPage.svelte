<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import ShowOnWatch from '../../game/settings/ShowOnWatch.svelte';
  import { messageOf, t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import RemindersLink from '../../ui/RemindersLink.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import Devices from './Devices.svelte';
  import OwnData from './OwnData.svelte';
  import Recovery from './Recovery.svelte';

  let hidden = $derived(session.me?.private ?? false);

  async function savePrivacy(wanted: boolean): Promise<void> {
    try {
      session.me = await api('PATCH /me', { body: { private: wanted } });
      toast(t(wanted ? 'identity.private.on' : 'identity.private.off'));
    } catch (error) {
      hidden = !wanted;
      toast(messageOf(error));
    }
  }
</script>

<Page title={t('identity.title')} width="narrow">
  <Load load={() => session.refresh()}>
    {#if session.me}
      <section class="panel stack" aria-label={t('identity.nameAndPrivacy')}>
        <NameForm name={session.me.name} />
        <Switch
          label={t('identity.private')}
          hint={t('identity.private.hint')}
          bind:checked={hidden}
          onchange={savePrivacy}
        />
        <ShowOnWatch />
      </section>
      <Devices />
      <div class="row"><RemindersLink /></div>
      <Recovery />
      <OwnData />
    {:else}
      <Empty icon={UserRound} title={t('identity.nobody')} text={t('identity.nobody.text')}>
        <Button kind="primary" href="/">{t('identity.play')}</Button>
        <Button href="/link">{t('identity.playElsewhere')}</Button>
      </Empty>
    {/if}
  </Load>
</Page>
