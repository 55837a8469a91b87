<!-- @component What is drawn over the cards: the stock's badge, the columns that are marked, and a move's arrow. -->
<script lang="ts">
  import { type Play, SET_SCORE, type Table, type Variant } from '@spinneret/engine';
  import { formatNumber } from '../i18n/index.ts';
  import { type Geometry, columnBox } from './geometry.ts';
  import { type Pose, type Scene, stockPose } from './scene.ts';

  interface Props {
    variant: Variant;
    table: Table;
    geometry: Geometry;
    scene: Scene;
    targets: readonly number[];
    highlight: Play | null;
  }

  const { variant, table, geometry, scene, targets, highlight }: Props = $props();
  // svelte-ignore state_referenced_locally
  const setsAtFirst = table.sets.length;

  const stock = $derived(stockPose(geometry, 0, 1));
  const left = $derived(Math.ceil(table.stock.length / (variant.emptyColumns === 'skip' ? 1 : table.columns.length)));
  const marked = $derived(highlight?.kind === 'move' ? [highlight.to] : targets);

  function fromTop(column: number, count: number): Pose & { cropped?: boolean } {
    return (
      scene.filter((card) => card.area === 'column' && card.pile === column).at(-count) ?? columnBox(geometry, column)
    );
  }

  const arrow = $derived.by(() => {
    if (highlight?.kind !== 'move') return undefined;
    const { cardWidth, cardHeight } = geometry;
    const [from, to] = [fromTop(highlight.from, 1), fromTop(highlight.to, 1)].map(({ x, y, cropped }) => ({
      x: x + cardWidth / 2,
      y: y + (cropped ? geometry.lip : cardHeight * 0.8),
    })) as [Pose, Pose];
    const dip = Math.min(Math.max(from.y, to.y) + cardHeight * 0.7, geometry.floor);
    const head = cardWidth * 0.14;
    const line = `M${from.x} ${from.y}C${from.x} ${dip} ${to.x} ${dip} ${to.x} ${to.y}`;
    return `${line}m${-head} ${head * 1.2}L${to.x} ${to.y}l${head} ${head * 1.2}`;
  });
</script>

{#each marked as column (column)}
  {const { x, y, cropped } = $derived(fromTop(column, 1))}
  <div class={['ring', { cropped }]} data-target={column} style:translate="{x}px {y}px"></div>
{/each}

{#if left > 0}
  <div class={['stock', { ring: highlight?.kind === 'deal' }]} style:translate="{stock.x}px {stock.y}px">
    {#if geometry.cardWidth > 24}<span class="badge" data-testid="stock-badge">{formatNumber(left)}</span>{/if}
  </div>
{/if}

{#each geometry.slots.slice(setsAtFirst, table.sets.length) as slot, index (index)}
  <span class="bonus" style:left="{slot.x + slot.width / 2}px" style:top="{slot.y + slot.height / 2}px">
    +{formatNumber(SET_SCORE)}
  </span>
{/each}

{#if arrow}
  <svg><path class="edge" d={arrow} /><path d={arrow} /></svg>
{/if}

<style>
  .ring,
  .stock {
    position: absolute;
    width: 1em;
    height: var(--card-height);
    border-radius: var(--card-radius);
  }

  .ring {
    outline: max(2px, 0.03em) solid var(--target-mark);
    background: #5fe3ff1f;
  }

  .cropped {
    height: calc(var(--lip) + 2 * var(--card-radius));
  }

  /* The pointer under a marked column tells it from a picked one without relying on colour. */
  .ring[data-target]::after {
    position: absolute;
    top: calc(100% + max(4px, 0.06em));
    left: calc(50% - max(6px, 0.09em));
    width: max(12px, 0.18em);
    aspect-ratio: 1.5;
    background: var(--target-mark);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    content: '';
  }

  .stock {
    display: grid;
    place-items: center;
  }

  .badge {
    min-width: 1.45em;
    border-radius: 1em;
    background: var(--highlight);
    color: var(--on-highlight);
    font: 700 clamp(15px, 0.22em, 30px) / 1.45 var(--font-rank);
    text-align: center;
    box-shadow: 0 1px 4px #0008;
  }

  .bonus {
    position: absolute;
    color: var(--highlight);
    font: 700 max(0.3em, min(0.6em, 20px)) var(--font-rank);
    text-shadow:
      0 0 3px #000,
      0 1px 6px #000;
    visibility: hidden;
    transform: translate(-50%, -50%);
    animation: float 1200ms 600ms ease-out;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--highlight);
    stroke-width: max(2.5px, 0.04em);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edge {
    stroke: #000a;
    stroke-width: calc(max(2.5px, 0.04em) + 2.5px);
  }

  @keyframes float {
    0%,
    70% {
      visibility: visible;
      opacity: 1;
    }

    to {
      opacity: 0;
      transform: translate(-50%, -130%);
    }
  }
</style>
