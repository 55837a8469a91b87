<!-- @component One line of a list: what it is, a few words on it, and a button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children, action }: { title: string; children: Snippet; action?: Snippet } = $props();
</script>

<div class="entry" role="listitem">
  <div>
    <b>{title}</b>
    <p class="small muted">{@render children()}</p>
  </div>
  {@render action?.()}
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }
</style>
