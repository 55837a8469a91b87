<!-- @component A game in its player's hands, filling the window. Mount it afresh for each game. -->
<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { type Game, type Play, isStuck, legalMoves, scoreOf } from '@spinneret/engine';
  import { type Snippet, untrack } from 'svelte';
  import { messageOf, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import type { Shortcut } from '../input/keys.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import Board from './Board.svelte';
  import { PlayClock } from './clock.svelte.ts';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import Control from './Control.svelte';
  import { giveFeedback } from './feedback.svelte.ts';
  import Figures from './Figures.svelte';
  import Guide from './Guide.svelte';
  import { Hand } from './hand.svelte.ts';
  import KeysDialog from './KeysDialog.svelte';
  import MenuDialog from './MenuDialog.svelte';
  import MenuItem from './MenuItem.svelte';
  import NewGameDialog from './NewGameDialog.svelte';
  import Notice from './Notice.svelte';
  import { restart } from './restart.ts';
  import Result from './Result.svelte';
  import Screen from './Screen.svelte';
  import { cardShortcuts, runShortcut } from './shortcuts.ts';

  interface Props {
    dealer: Dealer;
    /** `$dealer.game`, once it is there. */
    game: Game;
    title?: string;
    /** A move or stock deal to point out. */
    highlight?: Play | null;
    /** A sentence that brings up the stuck options although legal moves remain. */
    hopeless?: string | null;
    shortcuts?: readonly Shortcut[];
    /** `Control` buttons, beside Undo. */
    controls?: Snippet;
    /** `MenuItem`s. */
    menu?: Snippet<[close: () => void]>;
    /** At the end of the top bar. */
    status?: Snippet;
    /** A slim strip above the cards. */
    strip?: Snippet;
    /** `Notice`s. */
    notice?: Snippet;
    /** More for the panel that shows how the game ended. */
    result?: Snippet;
  }

  const { dealer, game, title, highlight = null, hopeless = null, shortcuts = [], ...extra }: Props = $props();
  /** Someone who has made this many moves has no need of the guide. */
  const SELF_TAUGHT = 6;

  const hand = new Hand(
    () => game,
    (action) => dealer.act(action),
  );
  const clock = untrack(() => new PlayClock(dealer.id, $dealer.log?.entries ?? []));
  let board = $state<Board>();
  let open = $state<'menu' | 'new' | 'restart' | 'resign' | 'settings' | 'keys' | 'pause'>();
  let visibility = $state(document.visibilityState);
  let guideStep = $state(0);

  const race = $derived($dealer.details?.origin === 'race');
  const undoAllowed = $derived($dealer.details?.undoAllowed ?? true);
  const playing = $derived(game.status === 'playing' && $dealer.details?.status === 'playing');
  const ticking = $derived(playing && game.seq > 0 && !open && visibility === 'visible');
  const stuck = $derived(playing && (isStuck(game.variant, game.table) ? 'No moves are left.' : hopeless));
  const { takenBack, blind } = $derived($dealer);
  const guiding = $derived(!settings.guided && !race);
  const taught = $derived<Play | undefined>(
    guiding ? [undefined, legalMoves(game.variant, game.table)[0], { kind: 'deal' } as const][guideStep] : undefined,
  );
  const allShortcuts = $derived<Shortcut[]>([
    ...(board && playing ? [...cardShortcuts(game, hand, board), ...shortcuts] : []),
    ...(race ? [] : [{ keys: ['N'], does: 'New game', run: () => (open = 'new') }]),
    ...(race || !playing ? [] : [{ keys: ['P'], does: 'Pause', run: () => (open = 'pause') }]),
    { keys: ['?'], does: 'Show this list', run: () => (open = 'keys') },
  ]);

  function close(): void {
    open = undefined;
  }

  function askToRestart(): void {
    // Even with no move made, a restart gives up the game's ranking.
    open = playing ? 'restart' : undefined;
    if (!playing) void restart(dealer);
  }

  giveFeedback(
    () => game,
    () => blind,
  );
  $effect(() => (ticking ? clock.run() : undefined));
  $effect(() => void (takenBack && untrack(() => toast(messageOf(takenBack)))));
  $effect(() => void (game.plays >= SELF_TAUGHT && (settings.guided = true)));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, allShortcuts)} />
<svelte:document bind:visibilityState={visibility} />

<Screen
  title={title ??
    ($dealer.details?.origin === 'daily' ? `Daily: ${variantName(game.variant.id)}` : variantName(game.variant.id))}
>
  {#snippet status()}
    <Figures
      score={settings.showScore ? scoreOf(game) : undefined}
      elapsed={settings.showClock && !race ? clock.elapsed : undefined}
      watchers={$dealer.watchers}
    />
    {@render extra.status?.()}
  {/snippet}

  {#snippet above()}
    {@render extra.strip?.()}
    <ConnectionNotice {dealer} />
    {#if stuck}
      <Notice text={stuck}>
        {#if undoAllowed && game.done}
          <Button kind="primary" onclick={() => hand.act({ kind: 'undo' })}>Undo one</Button>
        {/if}
        {#if race}
          <Button onclick={() => (open = 'resign')}>Resign</Button>
        {:else}
          <Button onclick={askToRestart}>Restart this deal</Button>
          <Button onclick={() => (open = 'new')}>New game</Button>
        {/if}
      </Notice>
    {/if}
    {@render extra.notice?.()}
  {/snippet}

  <div class={['cards', { hidden: open === 'pause' }]}>
    <Board bind:this={board} {game} {hand} {playing} highlight={highlight ?? taught ?? null}>
      {#if guiding}<Guide variant={game.variant} bind:step={guideStep} />{/if}
    </Board>
  </div>
  {#if !playing}
    <Result {game} {dealer} elapsed={race ? undefined : clock.elapsed}>
      {@render extra.result?.()}
      {#if !race}
        <div class="row">
          <Button kind="primary" onclick={() => (open = 'new')}>New game</Button>
          <Button href="{dealer.path}?replay">Replay</Button>
        </div>
      {/if}
    </Result>
  {/if}

  {#snippet controls()}
    <Control icon={Menu} label="Menu" onclick={() => (open = 'menu')} />
    {#if !race}<Control icon={CirclePlus} label="New" onclick={() => (open = 'new')} />{/if}
    <span class="space"></span>
    {#if playing}
      {@render extra.controls?.()}
      {#if undoAllowed}
        <Control icon={Redo2} label="Redo" idle={!game.undone} onclick={() => hand.act({ kind: 'redo' })} />
        <Control icon={Undo2} label="Undo" idle={!game.done} onclick={() => hand.act({ kind: 'undo' })} />
      {/if}
    {/if}
  {/snippet}
</Screen>

{#if open === 'menu'}
  <MenuDialog {dealer} variant={game.variant.id} onsettings={() => (open = 'settings')} onclose={close}>
    {#if playing && !race}<MenuItem icon={Pause} label="Pause" onclick={() => (open = 'pause')} />{/if}
    {#if !race || (playing && undoAllowed)}<MenuItem icon={RotateCcw} label="Restart" onclick={askToRestart} />{/if}
    {#if playing}<MenuItem icon={Flag} label="Resign" onclick={() => (open = 'resign')} />{/if}
    {@render extra.menu?.(close)}
    <MenuItem icon={Keyboard} label="Keys" onclick={() => (open = 'keys')} />
  </MenuDialog>
{:else if open === 'new'}
  <NewGameDialog {dealer} offered={game.variant.id} onclose={close} />
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{:else if open === 'keys'}
  <KeysDialog shortcuts={allShortcuts} onclose={close} />
{:else if open === 'restart'}
  <ConfirmDialog
    title="Restart this deal?"
    text={race
      ? 'Every move is undone, at one point each.'
      : 'This game is resigned, and the same cards are dealt again. The new game is not ranked.'}
    verb="Restart"
    onconfirm={() => restart(dealer)}
    onclose={close}
  />
{:else if open === 'resign'}
  <ConfirmDialog
    title="Resign this game?"
    text="The game ends here, and that cannot be undone."
    verb="Resign"
    onconfirm={() => hand.act({ kind: 'resign' })}
    onclose={close}
  />
{:else if open === 'pause'}
  <Dialog title="Paused" onclose={close}>
    <p>
      Your clock has stopped. {#if $dealer.details?.ranked}Leaderboards count the pause all the same.{/if}
    </p>
    {#snippet actions()}<Button kind="primary" autofocus onclick={close}>Resume</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .cards {
    height: 100%;
  }

  .hidden {
    opacity: 0;
  }

  .space {
    flex: 1;
  }
</style>
