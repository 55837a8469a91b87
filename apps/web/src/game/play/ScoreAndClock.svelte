<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { formatDuration, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';

  const { score, elapsed, watchers = 0 }: { score?: number; elapsed?: number; watchers?: number } = $props();
</script>

{#snippet unseen(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
{#snippet figure(text: string)}<b data-testid="score">{text}</b>{/snippet}

<div class="figures">
  {#if watchers > 0}
    <span data-testid="watchers">
      <Eye size="1.1em" aria-hidden="true" /><Sentence key="play.watchers" values={{ count: watchers }} {unseen} />
    </span>
  {/if}
  {#if score !== undefined}<span><Sentence key="play.scoreFigure" values={{ score }} {figure} /></span>{/if}
  {#if elapsed !== undefined}
    {const reading = $derived(formatDuration(elapsed))}
    <span>
      <span class="visually-hidden">{t('play.time')}</span><b
        class="clock"
        data-testid="clock"
        style:width="{reading.length - 0.4}ch"
      >
        {reading}
      </b>
    </span>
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

  .figures :global(b) {
    color: var(--ink);
    font-weight: 600;
  }

  /* Its ticking then lays out nothing else. */
  .clock {
    display: flow-root;
    height: 1.5em;
    line-height: 1.5;
    white-space: nowrap;
    contain: size layout;
  }
</style>
