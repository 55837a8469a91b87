<!-- @component A line above the cards, with buttons if there is something to do. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  const { text, icon: Icon, children }: { text: string; icon?: LucideIcon; children?: Snippet } = $props();
</script>

<div class="notice row">
  <p role="alert">
    {#if Icon}<Icon size="1.25em" aria-hidden="true" />{/if}{text}
  </p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .notice {
    --target: 2.5rem;
    justify-content: center;
    column-gap: var(--space-4);
    padding: var(--space-2);
    border-top: 1px solid var(--line);
    background: var(--bar);
    font-size: var(--text-s);
  }

  .row {
    justify-content: center;
  }

  .row :global(.button) {
    padding-inline: var(--space-3);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
    line-height: 1.3;
  }

  p :global(svg) {
    color: var(--accent);
  }
</style>
