<!-- @component Each column's number, under its last card. A hint and the keys name columns by them. -->
<script lang="ts">
  import { formatNumber } from '../i18n/index.ts';
  import type { Geometry } from './geometry.ts';
  import type { Scene } from './scene.ts';

  const { geometry, scene }: { geometry: Geometry; scene: Scene } = $props();
  const size = $derived(Math.max(20, geometry.strip * 0.85));

  /** Below the pointer of a marked column, or over the last card's picture if the column reaches the table's edge. */
  function topOf(column: number, columnTop: number): number {
    const last = scene.findLast(({ area, pile }) => area === 'column' && pile === column);
    return Math.min((last?.y ?? columnTop) + geometry.cardHeight + size * 0.75, geometry.floor - size - 2);
  }
</script>

{#each geometry.columns as { x, y, width }, column (column)}
  <span
    data-testid="column-number"
    style:font-size="{size}px"
    style:translate="{x + (width - size) / 2}px {topOf(column, y)}px"
  >
    <b>{formatNumber(column + 1)}</b>
  </span>
{/each}

<style>
  span {
    position: absolute;
    display: grid;
    place-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: var(--bar);
    color: var(--on-felt);
  }

  b {
    font: 700 0.72em / 1 var(--font-rank);
  }
</style>
