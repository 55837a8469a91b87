<!-- @component The cards of a given position, which move as in a game. Mount it afresh for each dealer. -->
<script lang="ts">
  import type { Play } from '@spinneret/engine';
  import { untrack } from 'svelte';
  import { type Shortcut, UNDO_KEYS } from '../input/keys.ts';
  import Board from '../play/Board.svelte';
  import { giveFeedback } from '../play/feedback.svelte.ts';
  import { cardShortcuts } from '../play/shortcuts.ts';
  import type { PositionDealer } from './position-dealer.svelte.ts';

  interface Props {
    dealer: PositionDealer;
    /** Whether the cards may be moved. */
    open: boolean;
    highlight?: Play | null;
    numbered?: boolean;
  }

  const { dealer: given, open, highlight = null, numbered = false }: Props = $props();
  const dealer = untrack(() => given);
  let board = $state<Board>();

  /** Escape puts down the cards that are held. With none held, it is left to the page. */
  export function shortcuts(): Shortcut[] {
    const all = board ? cardShortcuts(dealer.game, dealer.hand, board) : [];
    if (!open) return all.filter(({ keys }) => keys === UNDO_KEYS || keys.includes('T'));
    return all.filter(({ keys }) => dealer.hand.selection || !keys.includes('Escape'));
  }

  // A face that is not there at once never comes, so speech does not wait for it.
  giveFeedback(
    () => dealer.game,
    () => true,
  );
</script>

<Board bind:this={board} game={dealer.game} hand={dealer.hand} playing={open} {highlight} {numbered} />
