<!--
@component The one place on a table for whatever comes and goes: the guide, a hint, a message. It lies clear of the stock,
and reports its height so that the columns end above it. So it covers no control, and moves none.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Geometry } from '../../table/geometry.ts';

  interface Props {
    geometry: Geometry;
    height: number;
    /** Has the whole width of the columns, and so stands higher than a stock that lies below them. */
    wide?: Snippet;
    children: Snippet;
  }

  let { geometry, height = $bindable(), wide, children }: Props = $props();
  const { foot, room, tray } = $derived(geometry);
  const clearOfStock = $derived(`${foot.x}px ${room.width - foot.x - foot.width}px`);
</script>

<div class="foot" bind:offsetHeight={height} style:margin-inline={tray === 'beside' ? clearOfStock : 0}>
  <div class="wide">{@render wide?.()}</div>
  <div class="low" style:margin-inline={tray === 'below' ? clearOfStock : 0} style:min-height="{foot.height}px">
    {@render children()}
  </div>
</div>

<style>
  .foot {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    /* What is left is enough to play on. */
    max-height: 72%;
    pointer-events: none;
  }

  .wide,
  .low {
    display: flex;
    flex-wrap: wrap;
    align-content: flex-end;
    align-items: flex-end;
    justify-content: center;
    padding-inline: var(--space-1);
  }

  .wide {
    flex-flow: column;
    align-items: center;
    min-height: 0;
  }

  .low {
    flex: none;
    column-gap: var(--space-1);
  }

  .foot > div > :global(*) {
    margin-block: 2px;
    pointer-events: auto;
  }
</style>
