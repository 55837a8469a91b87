<script lang="ts">
  import { t } from '../i18n/index.ts';

  const { label = t('ui.loading') }: { label?: string } = $props();
</script>

<div class="loading muted" role="status">
  <span class="ring"></span>
  {label}
</div>

<style>
  .loading {
    display: grid;
    place-items: center;
    align-content: center;
    gap: var(--space-3);
    padding: var(--space-6) var(--space-4);
    text-align: center;
    /* A quick answer shows no spinner at all. */
    animation: appear 0s 250ms backwards;
  }

  .ring {
    width: 2rem;
    height: 2rem;
    border: 3px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 900ms linear infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
</style>
