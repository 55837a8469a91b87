<!-- @component A button in the table's bar of controls. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    /** It looks idle but keeps the focus and still answers, so it can say why. */
    idle?: boolean;
    onclick: () => void;
  }

  const { icon: Icon, label, idle = false, onclick }: Props = $props();
</script>

<button type="button" class={{ idle }} {onclick}><Icon size={22} aria-hidden="true" />{label}</button>

<style>
  button {
    display: flex;
    flex: 0 1 4.5rem;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
    outline-offset: -3px;
    user-select: none;
    -webkit-user-select: none;
  }

  .idle {
    color: #a3b0a9;
    font-weight: 400;
  }

  .idle :global(svg) {
    opacity: 0.55;
  }

  button:active {
    background: var(--sunken);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }

  @media (min-width: 46rem) and (min-height: 32.01rem) {
    button {
      flex: none;
      flex-direction: row;
      gap: var(--space-2);
      padding: 0 var(--space-4);
      font-size: var(--text-m);
    }
  }
</style>
