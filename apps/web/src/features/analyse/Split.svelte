<!-- @component Cards, and a panel that lies under them on a phone and beside them where there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Whether the panel needs the whole width of a phone on its side. */
    broad: boolean;
    children: Snippet;
    panel: Snippet;
  }

  const { label, broad, children, panel }: Props = $props();
</script>

<div class={['split on-felt', { broad }]}>
  <div class="cards">{@render children()}</div>
  <section aria-label={label}>{@render panel()}</section>
</div>

<style>
  .split {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(4.5rem, 1fr) minmax(0, auto) / minmax(0, 1fr);
  }

  .cards {
    position: relative;
    overflow-y: auto;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-1);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: var(--bar);
  }

  @media (max-height: 32rem) and (orientation: landscape) {
    .split:not(.broad) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 35%;
    }
  }

  @media (min-width: 62rem) and (min-height: 32.01rem) {
    .split {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
    }

    section {
      gap: var(--space-3);
      padding: var(--space-3);
    }
  }
</style>
