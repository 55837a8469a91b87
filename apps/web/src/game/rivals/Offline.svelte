<!-- @component Says so when a live page has stopped being live. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { messageOf, t } from '../../i18n/index.ts';
  import { connection } from '../../platform/session.svelte.ts';

  const cause = $derived(messageOf($connection.cause ?? t('connection.away')));
</script>

{#if $connection.status === 'away'}
  <p role="status">
    <WifiOff size="1.25em" aria-hidden="true" />{t('rival.reconnecting', { cause })}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--gold-soft);
    /* A short gap shows nothing. */
    animation: appear 0s 1500ms backwards;
  }

  @keyframes appear {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
