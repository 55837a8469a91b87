<!-- @component The cards, with the pointer and the keys that play them. -->
<script lang="ts">
  import type { Game, Play } from '@spinneret/engine';
  import { type Snippet, onMount, tick, untrack } from 'svelte';
  import { preloadFigures } from '../../table/figures.ts';
  import type { Geometry } from '../../table/geometry.ts';
  import type { Scene } from '../../table/scene.ts';
  import TableView from '../../table/TableView.svelte';
  import Toast from '../../ui/Toast.svelte';
  import { messages } from '../../ui/toast.svelte.ts';
  import { hintFor, reachAt } from '../input/intents.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import CutControl from './CutControl.svelte';
  import Foot from './Foot.svelte';
  import type { Hand } from './hand.svelte.ts';
  import { suggestSideways } from './sideways.ts';
  import InputLayer from './InputLayer.svelte';

  interface Props {
    game: Game;
    hand: Hand;
    /** A play to point out. A tap or a drag on its cards takes exactly those. */
    highlight: Play | null;
    /** Whether a hint is naming columns. Someone who plays by keys sees their numbers anyway. */
    numbered: boolean;
    playing: boolean;
    /** A panel under the columns, with their whole width. */
    children?: Snippet;
    /** A small card at the foot of the table, beside the stock. */
    hint?: Snippet;
  }

  const { game, hand, highlight, numbered, playing, children, hint }: Props = $props();
  /** Time for the last set to fly to its slot before the win's animation begins. */
  const CELEBRATION_DELAY = 950;

  const dealIn = untrack(() => game.seq === 0);
  let board: HTMLElement;
  let view: TableView;
  let cursor = $state(0);
  let pressed = $state<number>();
  let byKeyboard = $state(false);
  let dragging = $state(false);
  let footHeight = $state(0);
  let celebrate = $state(untrack(() => game.status === 'won'));

  const won = $derived(game.status === 'won');
  const selection = $derived(hand.selection);
  const holdsHint = $derived(Boolean(selection && hintFor(hand.cards, selection)));
  // A spread column could hide the one that the hint points to.
  const spread = $derived(pressed ?? (byKeyboard && !holdsHint && selection?.column === cursor ? cursor : undefined));
  const run = $derived(selection ? Math.max(selection.count, reachAt(game, selection.column)) : 0);
  // How many cards to take is a choice only for an empty column: any other takes as many as fit.
  const anyEmpty = $derived(game.table.columns.some(({ cards }) => cards.length === 0));
  const mayCut = $derived(run > 1 && !dragging && anyEmpty);
  // Where a tap chooses one card of a pile, the pile must not close up between the two halves of a double tap.
  const keepsRoomToCut = $derived(anyEmpty && game.variant.travels === 'pile');

  export function focusColumn(column: number): void {
    const count = game.table.columns.length;
    board.querySelector<HTMLElement>(`[data-column="${(column + count) % count}"]`)?.focus();
  }

  export function currentColumn(): number {
    return cursor;
  }

  $effect(() => {
    const play = highlight;
    untrack(() => hand.setHint(play));
  });
  onMount(() => preloadFigures(game.variant));
  $effect(() => {
    // Whatever else the table has to say as it opens goes first.
    if (playing && !messages.shown) void tick().then(() => suggestSideways(game.table.columns.length));
  });
  $effect(() => {
    if (!won) return void (celebrate = false);
    const timer = setTimeout(() => (celebrate = true), CELEBRATION_DELAY);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={() => (byKeyboard = true)} onpointerdown={() => (byKeyboard = false)} />

{#snippet overlay(geometry: Geometry, scene: Scene)}
  {#if playing}
    <InputLayer
      {game}
      {geometry}
      {scene}
      {hand}
      {cursor}
      onfocus={(column) => (cursor = column)}
      onspread={(column) => (pressed = column)}
      onhold={(ids, { x, y }) => {
        dragging = true;
        view.hold(ids, x, y);
      }}
      onrelease={async () => {
        dragging = false;
        // The move that the drop made is drawn first, so the cards fly on from where they are.
        await tick();
        view?.release();
      }}
    />
    <Foot {geometry} bind:height={footHeight} wide={children}>
      <Toast place="table" />
      {#if selection && mayCut}
        <CutControl count={selection.count} {run} onchange={(change) => hand.cut(change)} />
      {:else if keepsRoomToCut}
        <div class="room-to-cut"></div>
      {/if}
      {@render hint?.()}
    </Foot>
  {/if}
{/snippet}

<div bind:this={board} class="board" data-seq={game.seq}>
  <TableView
    bind:this={view}
    variant={game.variant}
    table={game.table}
    {settings}
    highlight={selection && !holdsHint ? null : highlight}
    picked={selection}
    targets={hand.targets}
    numbered={numbered || (playing && byKeyboard)}
    {spread}
    footHeight={playing ? footHeight : 0}
    {dealIn}
    {celebrate}
    {overlay}
  />
</div>

<style>
  .board {
    height: 100%;
  }

  .room-to-cut {
    height: var(--target);
  }
</style>
