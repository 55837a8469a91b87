<!-- @component Says that the page needs a connection, how old its figures are, and what can be played meanwhile. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { formatDate, t } from '../i18n/index.ts';
  import { outages, outagesShown } from '../platform/outages.ts';
  import Button from './Button.svelte';

  const oldest = $derived(Math.min(...[...outages.values()].map((at) => at ?? Infinity)));
  const shown = $derived(Number.isFinite(oldest) || (outages.size > 0 && outagesShown.size === 0));
</script>

<div class={{ none: !shown }} aria-live="polite">
  {#if shown}
    <div class="panel row">
      <p>
        <WifiOff size="1.25em" aria-hidden="true" />
        {Number.isFinite(oldest)
          ? t('connection.lastKnown', { time: formatDate(oldest, { dateStyle: 'medium', timeStyle: 'short' }) })
          : t('connection.pageNeeds')}
      </p>
      <Button kind="primary" href="/offline">{t('connection.playOffline')}</Button>
    </div>
  {/if}
</div>

<style>
  /* It stays in the page, so that a screen reader hears it fill, but takes no gap of its own. */
  .none {
    position: absolute;
  }

  p {
    display: flex;
    flex: 1 1 14rem;
    align-items: center;
    gap: var(--space-3);
  }

  p :global(svg) {
    flex: none;
  }
</style>
