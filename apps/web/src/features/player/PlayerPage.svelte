<!-- @component A player's statistics and games. With no id it is the visitor's own. -->
<script lang="ts">
  import MessageSquareWarning from '@lucide/svelte/icons/message-square-warning';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Settings from '@lucide/svelte/icons/settings';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { ReplyOf } from '@spinneret/protocol';
  import { type Snippet, untrack } from 'svelte';
  import SettingsDialog from '../../game/settings/SettingsDialog.svelte';
  import { t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import ReportDialog from '../../ui/ReportDialog.svelte';
  import Accuracy from './Accuracy.svelte';
  import History from './History.svelte';
  import Races from './Races.svelte';
  import Statistics from './Statistics.svelte';
  import Trophies from './Trophies.svelte';

  interface Props {
    id?: string;
    /** Above all else, even while the rest cannot be fetched. */
    notice?: Snippet;
    /** Below the player's statistics. */
    figures?: Snippet<[playerId: string]>;
    /** Below their history. */
    children?: Snippet;
  }

  const { id, figures, notice, children: more }: Props = $props();
  let found = $state.raw<ReplyOf<'GET /players/:id'> | null>(null);
  let renaming = $state(false);
  let adjusting = $state(false);
  let reporting = $state(false);

  const me = $derived(found && session.me?.id === found.player.id ? session.me : null);

  async function load(): Promise<typeof found> {
    const read = async (wanted?: string): Promise<typeof found> =>
      wanted ? api('GET /players/:id', { params: { id: wanted } }) : null;
    // The visitor is nearly always who they were, so both questions go out together.
    const guess = id ?? untrack(() => session.me?.id);
    const guessed = read(guess);
    guessed.catch(() => undefined);
    const own = await session.refresh();
    const wanted = id ?? own?.id;
    return (found = await (wanted === guess ? guessed : read(wanted)));
  }
</script>

<Page title={me?.name ?? found?.player.name ?? t(id ? 'player.title' : 'player.ownTitle')}>
  {#snippet actions()}
    {#if me}
      <Button icon={Pencil} label={t('player.rename')} onclick={() => (renaming = true)} />
    {/if}
    {#if me || !id}<Button icon={Settings} onclick={() => (adjusting = true)}>{t('play.settings')}</Button>{/if}
    {#if found && session.me?.moderator}
      <Button icon={ShieldCheck} href={me ? '/moderation' : `/moderation/${found.player.id}`}>
        {t('report.moderation')}
      </Button>
    {/if}
  {/snippet}
  {@render notice?.()}
  <Load {load}>
    {#snippet children(shown)}
      {#if shown}
        {#if me && !me.hasRecoveryCode && shown.variants.some(({ won }) => won > 0)}
          <p class="small muted">
            <Sentence key="player.keepSafe" account="/me/account" />
          </p>
        {/if}
        <div class="side-by-side">
          <div class="stack">
            <Statistics variants={shown.variants} dailyStreak={shown.dailyStreak} />
            <Trophies trophies={shown.trophies} />
            <Accuracy id={shown.player.id} />
            {@render figures?.(shown.player.id)}
          </div>
          <div class="stack">
            <History id={shown.player.id} mine={Boolean(me)} withheld={shown.private && !me} />
            {@render more?.()}
            <Races id={shown.player.id} mine={Boolean(me)} />
          </div>
        </div>
        {#if !me && !shown.player.nameless}
          <div>
            <Button kind="quiet" icon={MessageSquareWarning} onclick={() => (reporting = true)}>
              {t('report.player')}
            </Button>
          </div>
        {/if}
      {:else}
        <Empty icon={UserRound} title={t('player.empty')} text={t('player.empty.text')}>
          <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
          <Button href="/link">{t('player.link')}</Button>
        </Empty>
      {/if}
    {/snippet}
  </Load>
</Page>

{#if reporting && found}<ReportDialog player={found.player} onclose={() => (reporting = false)} />{/if}
{#if adjusting}<SettingsDialog onclose={() => (adjusting = false)} />{/if}
{#if renaming && me}
  <Dialog title={t('player.rename')} onclose={() => (renaming = false)}>
    <NameForm name={me.name} autofocus onsaved={() => (renaming = false)} />
  </Dialog>
{/if}
