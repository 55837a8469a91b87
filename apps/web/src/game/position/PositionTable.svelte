<!-- @component A given position that fills the window, under a few words. Mount it afresh for each dealer. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Play } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { keepFocusIn } from '../../ui/keep-focus.ts';
  import { REDO_KEYS, type Shortcut, UNDO_KEYS } from '../input/keys.ts';
  import Control from '../play/Control.svelte';
  import KeysDialog from '../play/KeysDialog.svelte';
  import Screen from '../play/Screen.svelte';
  import { runShortcut } from '../play/shortcuts.ts';
  import type { PositionDealer } from './position-dealer.svelte.ts';
  import PositionBoard from './PositionBoard.svelte';

  interface Props {
    dealer: PositionDealer;
    title: string;
    /** Whether the cards may be moved. */
    open: boolean;
    /** A play to point out. */
    highlight?: Play | null;
    /** Whether the words name columns by their numbers. */
    numbered?: boolean;
    /** Where the way out leads. */
    back?: string;
    /** Whether moves may be undone, one by one or all at once. */
    undo?: boolean;
    /** What to do, or how it went. A screen reader hears each change. */
    words: Snippet;
    /** At the end of the top bar. */
    status?: Snippet;
    /** `Control` buttons, beside Undo. */
    controls?: Snippet;
    /** Buttons. */
    children?: Snippet;
  }

  const { dealer, title, open, highlight, numbered, back = '/learn', undo = true, words, ...extra }: Props = $props();
  let board = $state<PositionBoard>();
  let keysOpen = $state(false);

  const untouched = $derived(!dealer.game.done);
  const shortcuts = $derived<Shortcut[]>([
    ...(board?.shortcuts() ?? []).filter(({ keys }) => undo || (keys !== UNDO_KEYS && keys !== REDO_KEYS)),
    { keys: ['?'], does: t('play.keys.list'), run: () => (keysOpen = true) },
  ]);
</script>

<svelte:window onkeydown={(event) => runShortcut(event, shortcuts)} />

<Screen {title} status={extra.status}>
  <div class="position" {@attach keepFocusIn('.words')}>
    <div class="words on-felt" role="status" tabindex="-1" data-testid="words">{@render words()}</div>
    <div class="cards"><PositionBoard bind:this={board} {dealer} {open} {highlight} {numbered} /></div>
    <div class="buttons on-felt">{@render extra.children?.()}</div>
  </div>

  {#snippet controls()}
    <Control icon={ArrowLeft} label={t('position.leave')} onclick={() => navigate(back)} />
    <span class="space"></span>
    {@render extra.controls?.()}
    {#if undo}
      <Control icon={RotateCcw} label={t('play.restart')} idle={untouched} onclick={() => dealer.reset()} />
      <Control icon={Undo2} label={t('play.undo')} idle={untouched} onclick={() => dealer.hand.act({ kind: 'undo' })} />
    {/if}
  {/snippet}
</Screen>

{#if keysOpen}<KeysDialog {shortcuts} onclose={() => (keysOpen = false)} />{/if}

<style>
  /* The words and the buttons each have room for the most that they usually hold, so that the cards stay still. */
  .position {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'words' minmax(5.25rem, auto) 'cards' minmax(0, 1fr) 'buttons' minmax(3.25rem, auto)
      / minmax(0, 1fr);
  }

  .words {
    display: grid;
    grid-area: words;
    align-content: center;
    padding: var(--space-1) var(--space-3);
    outline: none;
    background: #0005;
    font-size: 1.0625rem;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  .cards {
    grid-area: cards;
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
  }

  .buttons :global(.button) {
    flex: 1 1 auto;
    max-width: 20rem;
    padding-inline: var(--space-3);
  }

  .space {
    flex: 1;
  }

  @media (orientation: landscape) {
    .position {
      grid-template: 'words buttons' minmax(3.5rem, auto) 'cards cards' minmax(0, 1fr) / minmax(0, 1fr) fit-content(
          50%
        );
    }

    .words {
      font-size: var(--text-m);
      line-height: 1.2;
    }

    .buttons {
      background: #0005;
    }
  }

  @media (min-width: 62rem) and (min-height: 32.01rem) {
    .words {
      min-height: 4.5rem;
      font-size: var(--text-l);
    }
  }
</style>
