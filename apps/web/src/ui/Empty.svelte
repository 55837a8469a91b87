<!-- @component Says that there is nothing to show, and what to do about it. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text?: string;
    icon?: LucideIcon;
    /** Buttons. */
    children?: Snippet;
  }

  const { title, text, icon: Icon, children }: Props = $props();
</script>

<div class="empty">
  {#if Icon}<span class="icon"><Icon size={28} aria-hidden="true" /></span>{/if}
  <p class="title">{title}</p>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 30rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  .icon {
    display: grid;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .title {
    font: 600 var(--text-l) var(--font-display);
  }

  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
