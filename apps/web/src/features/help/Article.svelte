<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<article class="stack gap-3">{@render children()}</article>

<style>
  article > :global(h2) {
    margin-top: var(--space-4);
  }

  article > :global(ul) {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: 1.25rem;
  }
</style>
