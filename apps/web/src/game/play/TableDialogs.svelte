<!-- @component The menu of a table in play, and the dialogs that it leads to. -->
<script lang="ts" module>
  export type TableDialog = 'menu' | 'new' | 'restart' | 'resign' | 'settings' | 'keys' | 'pause';
</script>

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Link from '@lucide/svelte/icons/link';
  import Pause from '@lucide/svelte/icons/pause';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Settings from '@lucide/svelte/icons/settings';
  import type { VariantId } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard.ts';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import type { Shortcut } from '../input/keys.ts';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import ShowOnWatch from '../settings/ShowOnWatch.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import Menu from './Menu.svelte';
  import MenuItem from './MenuItem.svelte';
  import NewGameDialog from './NewGameDialog.svelte';
  import { restart } from './restart.ts';

  interface Props {
    open: TableDialog | undefined;
    dealer: Dealer;
    variant: VariantId;
    playing: boolean;
    /** Whether the game's time runs through a pause. */
    timedFromDeal: boolean;
    shortcuts: readonly Shortcut[];
    onresign: () => void;
    /** More `MenuItem`s. */
    menu?: Snippet<[close: () => void]>;
  }

  let { open = $bindable(), dealer, variant, playing, timedFromDeal, shortcuts, onresign, menu }: Props = $props();

  const traits = $derived($dealer.details && traitsOf($dealer.details));
  const race = $derived(traits?.contest);
  const mayRestart = $derived(!race || (playing && ($dealer.details?.undoAllowed ?? true)));

  function close(): void {
    open = undefined;
  }

  function askToRestart(): void {
    // Even with no move made, a restart gives up the game's ranking.
    open = playing ? 'restart' : undefined;
    if (!playing) void restart(dealer);
  }

  // Fetches the site's public address, for "Copy link". If that fails, the link uses this page's address.
  $effect(() => void (open === 'menu' && session.load().catch(() => undefined)));
</script>

{#if open === 'menu'}
  <Menu onclose={close}>
    {#if mayRestart}<MenuItem icon={RotateCcw} label={t('play.restart')} onclick={askToRestart} />{/if}
    {#if playing}<MenuItem icon={Flag} label={t('play.resign')} onclick={() => (open = 'resign')} />{/if}
    <MenuItem icon={Settings} label={t('play.settings')} onclick={() => (open = 'settings')} />
    {#snippet more()}
      <MenuItem icon={BookOpen} label={t('play.rules')} href="/help/{variant}" />
      {#if playing && !race}<MenuItem icon={Pause} label={t('play.pause')} onclick={() => (open = 'pause')} />{/if}
      {@render menu?.(close)}
      {#if dealer.shareable}
        <MenuItem
          icon={Link}
          label={t('play.copyLink')}
          onclick={() => copyText(session.link(dealer.path), t('play.linkCopied'))}
        />
      {/if}
      <MenuItem icon={Keyboard} label={t('play.keys')} onclick={() => (open = 'keys')} />
      {#if $dealer.mine && traits?.listed}<div class="watch"><ShowOnWatch /></div>{/if}
    {/snippet}
  </Menu>
{:else if open === 'new'}
  <NewGameDialog {dealer} offered={variant} onclose={close} />
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{:else if open === 'keys'}
  <KeysDialog {shortcuts} onclose={close} />
{:else if open === 'restart'}
  <ConfirmDialog
    title={t('play.restart.title')}
    text={t(race ? 'play.restart.byUndo' : traits?.compared ? 'play.restart.spendsTry' : 'play.restart.text')}
    verb={t('play.restart')}
    keep={t('play.keepPlaying')}
    onconfirm={() => restart(dealer)}
    onclose={close}
  />
{:else if open === 'resign'}
  <ConfirmDialog
    title={t('play.resign.title')}
    text={t('play.resign.text')}
    verb={t('play.resign')}
    keep={t('play.keepPlaying')}
    onconfirm={onresign}
    onclose={close}
  />
{:else if open === 'pause'}
  <Dialog title={t('play.paused')} onclose={close}>
    {const stopped = $derived($dealer.details?.ranked ? 'play.paused.ranked' : 'play.paused.stopped')}
    <p>{t(timedFromDeal ? 'play.paused.open' : traits?.pauses ? stopped : 'play.paused.running')}</p>
    {#snippet actions()}<Button kind="primary" autofocus onclick={close}>{t('play.resume')}</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .watch {
    flex: 1 1 100%;
    padding: var(--space-2) var(--space-1) 0;
  }
</style>
