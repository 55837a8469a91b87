<script lang="ts">
  import { messages } from './toast.svelte.ts';
</script>

<div class="visually-hidden" aria-live="polite" data-testid="spoken">
  {#key messages.spoken}<p>{messages.spoken?.text}</p>{/key}
</div>

{#key messages.shown}
  {#if messages.shown}
    <!-- A popover lies above open dialogs too. -->
    <p class="toast" popover="manual" aria-hidden="true" data-testid="toast" {@attach (node) => node.showPopover?.()}>
      {messages.shown.text}
    </p>
  {/if}
{/key}

<style>
  .toast {
    position: fixed;
    inset: auto var(--toast-right, 1rem) calc(var(--toast-bottom, 5rem) + env(safe-area-inset-bottom))
      var(--toast-left, 1rem);
    z-index: 10;
    width: fit-content;
    max-width: 30rem;
    margin: 0 auto;
    padding: var(--space-2) var(--space-3);
    border: 1px solid #ffffff38;
    border-radius: var(--radius-large);
    background: #111a16;
    color: var(--on-felt);
    font-size: var(--toast-text, var(--text-m));
    font-weight: 500;
    line-height: 1.3;
    text-align: center;
    box-shadow: 0 4px 16px #0006;
    pointer-events: none;
    animation: rise 160ms ease-out;
  }

  @keyframes rise {
    from {
      translate: 0 0.5rem;
    }
  }
</style>
