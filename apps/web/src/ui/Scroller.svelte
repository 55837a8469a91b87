<!-- @component Scrolls what does not fit, and shows that there is more below. Phones draw no scroll bar at rest. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
  /** What is left below may be padding alone. */
  const SLACK = 12;

  let shown = $state(0);
  let whole = $state(0);
  let scrolled = $state(0);
</script>

<div class="scroller" bind:clientHeight={shown} onscroll={(event) => (scrolled = event.currentTarget.scrollTop)}>
  <div bind:offsetHeight={whole}>{@render children()}</div>
  {#if whole - shown - scrolled > SLACK}
    <div class="more" data-testid="more-below"><ChevronDown size="1.5rem" aria-hidden="true" /></div>
  {/if}
</div>

<style>
  .scroller {
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .more {
    position: sticky;
    bottom: 0;
    display: grid;
    place-items: end center;
    height: 2.5rem;
    margin-top: -2.5rem;
    background: linear-gradient(transparent, var(--surface) 65%);
    color: var(--accent);
    pointer-events: none;
  }
</style>
