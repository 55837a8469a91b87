<!--
@component Draws a table, at any size, and animates each change of `table`. It fills its parent, which must have a
height, and takes no input.
-->
<script lang="ts">
  import { type Play, type Table, type Variant, columnsBlockingStock } from '@spinneret/engine';
  import { type Snippet, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t, variantName } from '../i18n/index.ts';
  import { transformOf } from './actor.svelte.ts';
  import ColumnNumbers from './ColumnNumbers.svelte';
  import { type Geometry, geometryOf } from './geometry.ts';
  import Highlights from './Highlights.svelte';
  import PlayingCard from './PlayingCard.svelte';
  import {
    type Look,
    type Placement,
    type Scene,
    gathered,
    hasStock,
    poseIn,
    sceneOf,
    stockPose,
    webCircle,
    webOf,
  } from './scene.ts';
  import { Stage } from './stage.ts';

  interface Props {
    variant: Variant;
    table: Table;
    settings: { leftHanded: boolean; largePrint: boolean; dimCards: boolean };
    /** A move or stock deal to point out. */
    highlight?: Play | null;
    /** What a screen reader hears in place of the picture. */
    label?: string;
    /** Begins with the opening deal. */
    dealIn?: boolean;
    /** Spins the collected sets into a web. */
    celebrate?: boolean;
    /** The top cards of a column that are picked up. */
    picked?: { column: number; count: number } | null;
    /** Columns to mark as able to take them. */
    targets?: readonly number[];
    /** Shows each column's number. */
    numbered?: boolean;
    /** A squeezed column to open out. */
    spread?: number;
    /** How much of the table's foot the overlay fills. The columns end above it. */
    footHeight?: number;
    /** Lies over the cards, and makes the table more than a picture. */
    overlay?: Snippet<[Geometry, Scene]>;
  }

  const {
    variant,
    table,
    settings,
    highlight = null,
    label = t('ui.table', { game: variantName(variant.id) }),
    dealIn = false,
    celebrate = false,
    picked = null,
    targets = [],
    numbered = false,
    spread,
    footHeight,
    overlay,
  }: Props = $props();

  const stage = new Stage();
  const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');
  let width = $state(0);
  let height = $state(0);
  let undealt = $state(untrack(() => dealIn && !reducedMotion.current));
  let drawnWidth = 0;

  const stockless = $derived(!hasStock(variant, table));
  const { leftHanded, largePrint } = $derived(settings);
  const geometry = $derived(geometryOf(variant, { width, height, stockless, leftHanded, largePrint, footHeight }));
  const scene = $derived(celebrate ? webOf(table, geometry) : sceneOf(variant, table, geometry, spread));
  const shown = $derived(undealt ? gathered(scene, geometry) : scene);
  const count = $derived(scene.length);
  const lit = $derived(highlight?.kind === 'move' ? { column: highlight.from, count: highlight.count } : picked);
  const web = $derived(webCircle(geometry));
  const small = $derived(geometry.cardWidth < 66);
  const blocked = $derived(columnsBlockingStock(variant, table).length > 0);

  function isLit({ area, pile, depth }: Placement): boolean {
    return area === 'column' && pile === lit?.column && depth >= (table.columns[pile]?.cards.length ?? 0) - lit.count;
  }

  function lookOf(card: Placement): Look {
    const { up, buried, veiled, cropped } = card;
    if (!up) return { face: null, up, buried, veiled, cropped, dimmed: card.area === 'stock' && !buried && blocked };
    const dimmed = Boolean(card.stranded) && settings.dimCards;
    return { face: card.face, up, buried, veiled, cropped, indexScale: card.indexScale, dimmed, lit: isLit(card) };
  }

  function draw(): void {
    // Cards glide when a notice changes the height, but not when the screen is turned.
    stage.draw(shown, lookOf, geometry.strip, width === drawnWidth && !reducedMotion.current);
    drawnWidth = width;
  }

  /** Carries cards away from their places, as under a finger. */
  export function hold(ids: readonly number[], offsetX: number, offsetY: number): void {
    stage.hold(ids, offsetX, offsetY);
  }

  export function release(): void {
    stage.release();
    draw();
  }

  $effect(() => {
    if (width === 0 || height === 0) return;
    draw();
    if (undealt) requestAnimationFrame(() => (undealt = false));
  });
  $effect(() => () => stage.close());
</script>

<div
  class="table"
  role={overlay ? 'group' : 'img'}
  aria-label={label}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class="drawing"
    aria-hidden="true"
    style:font-size="{geometry.cardWidth}px"
    style:--card-height="{geometry.cardHeight}px"
    style:--strip="{geometry.strip}px"
    style:--lip="{geometry.lip}px"
    style:--ten-width={Math.min(1, (0.53 * geometry.cardWidth) / geometry.strip)}
  >
    {#if !celebrate}
      {#each stockless ? geometry.columns : [...geometry.columns, stockPose(geometry, 0, 1)] as place, index (index)}
        <div class="place" style:transform={transformOf(place)}></div>
      {/each}
      {#each geometry.slots as slot, index (index)}
        {const set = $derived(table.sets[index])}
        <div class="place slot" style:transform={transformOf(poseIn(slot, geometry))}>
          {#if set?.cards.length === 0}<PlayingCard face="A{set.suit}" />{/if}
        </div>
      {/each}
    {/if}
    <div class={['cards', { celebrate }]} style:transform-origin="{web.x}px {web.y}px">
      {#each { length: count }, id}
        {const actor = stage.actor(id)}
        <PlayingCard
          direct={(element) => stage.enter(id, element)}
          {...actor.drawn}
          cropped={actor.covered || actor.drawn.cropped}
          {small}
        />
      {/each}
    </div>
    {#if !celebrate}<Highlights {variant} {table} {geometry} {scene} {targets} {highlight} />{/if}
    {#if numbered && !celebrate}<ColumnNumbers {geometry} {scene} />{/if}
  </div>
  {#if width > 0}{@render overlay?.(geometry, scene)}{/if}
</div>

<style>
  .table {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: var(--clip);
    user-select: none;
    -webkit-user-select: none;
    contain: size;
  }

  .drawing,
  .cards {
    --card-radius: max(2px, 0.075em);
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }

  .celebrate {
    animation: spin 3s 600ms cubic-bezier(0.5, 0, 0.2, 1);
  }

  @keyframes spin {
    to {
      transform: rotate(-1turn);
    }
  }

  .place {
    position: absolute;
    width: 1em;
    height: var(--card-height);
    border-radius: var(--card-radius);
    background: #0000001c;
    box-shadow: inset 0 0 0 max(1px, 0.014em) #ffffff38;
  }

  .slot {
    box-shadow: inset 0 0 0 max(1px, 0.02em) #ffffff26;
  }
</style>
