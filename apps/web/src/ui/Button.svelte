<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    kind?: 'primary' | 'secondary' | 'quiet' | 'danger';
    icon?: LucideIcon;
    /** Makes it a link. */
    href?: string;
    /** The name of a button that shows only its icon. */
    label?: string;
  }

  const { kind = 'secondary', icon: Icon, href, label, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  type={href ? undefined : 'button'}
  {href}
  aria-label={label}
  title={label}
  {...rest}
  class={['button', kind, !children && 'square']}
>
  {#if Icon}<Icon size="1.2em" aria-hidden="true" />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--ink);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition: background-color 120ms;
  }

  .square {
    flex: none;
    width: var(--target);
    padding: 0;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .secondary {
    border-color: var(--line-strong);
    background: var(--surface);
  }

  .danger {
    border-color: var(--danger);
    background: var(--danger-soft);
    color: var(--danger);
  }

  .button:disabled {
    opacity: 0.5;
    cursor: default;
  }

  @media (hover: hover) {
    :is(.secondary, .quiet):hover:not(:disabled) {
      background: var(--sunken);
    }

    :is(.primary, .danger):hover:not(:disabled) {
      filter: brightness(1.08);
    }
  }
</style>
