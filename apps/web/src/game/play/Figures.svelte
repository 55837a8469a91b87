<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { formatDuration } from '../../i18n/index.ts';

  const { score, elapsed, watchers = 0 }: { score?: number; elapsed?: number; watchers?: number } = $props();
</script>

<div class="figures">
  {#if watchers > 0}
    <span data-testid="watchers">
      <Eye size="1.1em" aria-hidden="true" /><b>{watchers}</b><span class="visually-hidden">watching</span>
    </span>
  {/if}
  {#if score !== undefined}<span>Score <b data-testid="score">{score}</b></span>{/if}
  {#if elapsed !== undefined}
    <span><span class="visually-hidden">Time</span><b data-testid="clock">{formatDuration(elapsed)}</b></span>
  {/if}
</div>

<style>
  .figures,
  .figures > span {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .figures {
    gap: var(--space-3);
    color: var(--muted);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
