<!-- @component The buttons over the columns and the stock, and the pointer events that make taps and drags of them. -->
<script lang="ts">
  import type { Game } from '@spinneret/engine';
  import { on } from 'svelte/events';
  import type { Geometry } from '../../table/geometry.ts';
  import type { Scene } from '../../table/scene.ts';
  import { isStrayTap } from '../../ui/double-tap.ts';
  import { type Point, type Press, beginPress, isTap, movePress, placeOf } from '../input/gesture.ts';
  import { type Selection, drop, grab } from '../input/intents.ts';
  import { describeColumn, describeStock } from '../input/speech.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import type { Hand } from './hand.svelte.ts';
  import { prepareSound } from './sounds.ts';

  interface Props {
    game: Game;
    geometry: Geometry;
    scene: Scene;
    hand: Hand;
    /** The column that Tab and the arrow keys are on. */
    cursor: number;
    onfocus: (column: number) => void;
    onspread: (column: number | undefined) => void;
    onhold: (ids: number[], offset: Point) => void;
    onrelease: () => void;
  }

  const { game, geometry, scene, hand, cursor, onfocus, onspread, onhold, onrelease }: Props = $props();

  const LONG_PRESS = 280;
  /** The click that follows a press comes within this time. A click alone is from a key or a screen reader. */
  const CLICK_LAG = 600;

  interface Touch {
    readonly pointer: number;
    readonly origin: Point;
    readonly timer: ReturnType<typeof setTimeout>;
    press: Press;
    long?: boolean;
    held?: { ids: number[]; seq: number; earlier: Selection | null };
  }

  let layer: HTMLElement;
  let touch: Touch | undefined;
  let liftedAt = -Infinity;

  const gap = $derived(geometry.pitch - geometry.cardWidth);

  function pointOf(event: PointerEvent, origin: Point): Point {
    return { x: event.clientX - origin.x, y: event.clientY - origin.y };
  }

  function down(event: PointerEvent & { currentTarget: HTMLElement }, column: number): void {
    if (event.button !== 0 || !event.isPrimary) return;
    finish();
    event.currentTarget.setPointerCapture(event.pointerId);
    const origin = layer.getBoundingClientRect();
    const timer = setTimeout(() => {
      if (touch) touch.long = true;
      onspread(column);
    }, LONG_PRESS);
    const press = beginPress(scene, column, pointOf(event, origin), geometry.cardHeight);
    touch = { pointer: event.pointerId, origin, timer, press };
  }

  function lift({ press, timer }: Touch): Touch['held'] {
    const selection = grab(hand.cards, press.column, press.depth);
    if (!selection) return undefined;
    clearTimeout(timer);
    onspread(undefined);
    const ids = game.table.columns[press.column]?.cards.slice(-selection.count).map(({ id }) => id) ?? [];
    const earlier = hand.selection;
    hand.hold(selection);
    return { ids, seq: game.seq, earlier };
  }

  function move(event: PointerEvent): void {
    if (touch?.pointer !== event.pointerId) return;
    const press = (touch.press = movePress(touch.press, pointOf(event, touch.origin)));
    // A finger that rests on a spread column may wander a little without folding it.
    if (touch.long ? isTap(press) : !press.dragging) return;
    touch.held ??= lift(touch);
    if (touch.held) onhold(touch.held.ids, press.offset);
  }

  function up(event: PointerEvent): void {
    if (touch?.pointer !== event.pointerId) return;
    liftedAt = event.timeStamp;
    const { held, long, origin } = touch;
    const press = movePress(touch.press, pointOf(event, origin));
    const dropped = held && !isTap(press) && held.seq === game.seq;
    finish();
    if (dropped) hand.follow(drop(hand.cards, press, placeOf(press, geometry)));
    else if (isTap(press) && !isStrayTap()) {
      hand.tap(press.column, { oneTap: settings.oneTap && !long, depth: press.onCard ? press.depth : undefined });
    }
  }

  function finish(): void {
    if (!touch) return;
    clearTimeout(touch.timer);
    onspread(undefined);
    if (touch.held) {
      hand.hold(touch.held.seq === game.seq ? touch.held.earlier : null);
      onrelease();
    }
    touch = undefined;
  }

  function click(event: MouseEvent, column: number): void {
    const followsPress = event.detail > 0 && event.timeStamp - liftedAt < CLICK_LAG;
    if (!followsPress) hand.tap(column);
  }

  /** After a quick drag Chromium starts a fling, and then swallows the next tap to stop it. This prevents the fling. */
  function preventFling(element: HTMLElement): () => void {
    return on(
      element,
      'touchmove',
      (event) => {
        if (touch && event.touches.length === 1 && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
  }

  $effect(() => finish);
</script>

<div
  bind:this={layer}
  {@attach preventFling}
  class="layer"
  role="presentation"
  onpointerdown={(event) => event.target === layer && hand.hold(null)}
  onpointerenter={prepareSound}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={(event) => touch?.pointer === event.pointerId && finish()}
  oncontextmenu={(event) => touch && event.preventDefault()}
>
  {#each geometry.columns as box, column (column)}
    <button
      type="button"
      class={{ filled: game.table.columns[column]?.cards.length }}
      data-column={column}
      aria-label={describeColumn(game, column)}
      aria-pressed={hand.selection?.column === column}
      tabindex={column === cursor ? 0 : -1}
      style:left="{box.x - gap / 2}px"
      style:width="{geometry.pitch}px"
      style:height="{box.y + box.height}px"
      onpointerdown={(event) => down(event, column)}
      onclick={(event) => click(event, column)}
      onfocus={() => onfocus(column)}
    ></button>
  {/each}
  {#if !geometry.room.stockless}
    <button
      type="button"
      class={{ stock: true, filled: game.table.stock.length }}
      data-single-tap
      aria-label={describeStock(game)}
      style:left="{geometry.stock.x}px"
      style:top="{geometry.stock.y}px"
      style:width="{geometry.stock.width}px"
      style:height="{geometry.stock.height}px"
      onclick={() => hand.act({ kind: 'deal' })}
    ></button>
  {/if}
  {#key hand.flashed}
    {#each geometry.columns.filter((_, column) => hand.flashed.includes(column)) as box (box.x)}
      <div
        class="flash"
        data-testid="flash"
        style:left="{box.x}px"
        style:top="{box.y}px"
        style:width="{box.width}px"
        style:height="{geometry.cardHeight}px"
        {@attach () => {
          const timer = setTimeout(() => (hand.flashed = []), 1400);
          return () => clearTimeout(timer);
        }}
      ></div>
    {/each}
  {/key}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    touch-action: pinch-zoom;
    -webkit-touch-callout: none;
  }

  button,
  .flash {
    position: absolute;
    top: 0;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    cursor: default;
    touch-action: inherit;
  }

  button:focus-visible {
    outline: 2px solid #fff;
    outline-offset: -2px;
  }

  .filled {
    cursor: pointer;
  }

  .flash {
    outline: 2px solid var(--highlight);
    background: #f6cd6880;
    pointer-events: none;
    animation: flash 350ms 4 alternate;
  }

  @keyframes flash {
    from {
      opacity: 0;
    }
  }
</style>
