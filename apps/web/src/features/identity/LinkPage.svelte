<!-- @component Makes this browser another player's, by the code in a transfer link or by a typed recovery code. -->
<script lang="ts">
  import type { Me, ReplyOf } from '@spinneret/protocol';
  import { readCode } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import { describeProgress, describeStatus } from '../../game/rivals/rival.ts';
  import { messageOf, t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { lostPlayer } from '../../platform/lost-player.svelte.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { api, connection, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Field from '../../ui/Field.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { forgetInvitation, invitationPath } from './invitation.ts';

  const invitation = invitationPath(route.query.get('invitation'));
  let typed = $state('');
  let error = $state<string>();
  let checking = $state(false);
  let found = $state.raw<ReplyOf<'POST /codes/check'> & { code: string; here: Me | null }>();

  async function check(): Promise<void> {
    const code = readCode(typed);
    checking = true;
    error = found = undefined;
    try {
      const [owner, here] = await Promise.all([api('POST /codes/check', { body: { code } }), session.refresh()]);
      found = { ...owner, code, here };
    } catch (failure) {
      error = messageOf(failure);
    }
    checking = false;
  }

  async function link(code: string): Promise<void> {
    const { gamesJoined } = await api('POST /codes/use', { body: { code } });
    connection.reconnect();
    lostPlayer.dismiss();
    forgetInvitation();
    // The next page must not act as the player who was here before. If this fails, that page says so.
    await session.refresh().catch(() => undefined);
    navigate(invitation ?? '/me', { replace: true });
    toast(t('identity.link.done', { games: gamesJoined }));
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

<Page title={t('identity.link')} width="narrow">
  {#if found && found.player.id === found.here?.id}
    <section class="panel stack">
      <h2><Sentence key="identity.link.already" values={{ name: found.player.name }} /></h2>
      <p>{t('identity.link.already.text')}</p>
      <div class="row"><Button kind="primary" href="/me">{t('identity.myPage')}</Button></div>
    </section>
  {:else if found}
    {const { player, gamesHere, losingRank, code, here } = $derived(found)}
    {const name = $derived(player.name)}
    <section class="panel stack">
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
        <Sentence key="identity.link.ask" values={{ name }} />
      </h2>
      {#if here && gamesHere > 0}
        <p><Sentence key="identity.link.merges" values={{ games: gamesHere, here: here.name, name }} /></p>
      {:else}
        <p><Sentence key="identity.link.brings" values={{ name }} /></p>
      {/if}
      {#if losingRank.length > 0}
        <div class="losses callout stack gap-2">
          <p><Sentence key="identity.link.loses" values={{ games: losingRank.length }} /></p>
          <div role="list">
            {#each losingRank as game (game.id)}
              <Entry title={variantName(game.variant)}>
                <bdi>{game.player.name}</bdi> · {formatMoment(game.beganAt)}
                <br />{describeStatus({ game, time: game.duration })} · {describeProgress(game)}
              </Entry>
            {/each}
          </div>
        </div>
      {/if}
      {#if here?.hasRecoveryCode}<p><Sentence key="identity.link.codeStays" values={{ name }} /></p>{/if}
      <p class="small muted">{t('identity.link.warning')}</p>
      <div class="row">
        <TaskButton kind="primary" run={() => link(code)}>{t('identity.link')}</TaskButton>
        <Button onclick={() => ((found = undefined), (typed = ''))}>{t('identity.link.cancel')}</Button>
      </div>
    </section>
  {:else}
    <form class="panel stack" onsubmit={(event) => (event.preventDefault(), check())}>
      <Field
        label={t('identity.link.field')}
        hint={t('identity.link.field.hint')}
        bind:value={typed}
        {error}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
      />
      <div class="row">
        <Button kind="primary" type="submit">
          {t(checking ? 'identity.link.checking' : 'identity.link.continue')}
        </Button>
      </div>
    </form>
    <p class="muted">
      <Sentence key="identity.link.noCode" />
    </p>
  {/if}
  {#if invitation}<div class="row">
      <Button href={invitation} onclick={forgetInvitation}>{t('identity.link.back')}</Button>
    </div>{/if}
</Page>

<style>
  .losses {
    overflow-wrap: anywhere;
  }
</style>
