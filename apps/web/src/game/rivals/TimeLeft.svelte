<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { formatDuration, t } from '../../i18n/index.ts';
  import { toast } from '../../ui/toast.svelte.ts';

  const { seconds }: { seconds: number } = $props();
  const LAST_MINUTE = 60;
  let before = 0;

  $effect(() => {
    if (before > LAST_MINUTE && seconds <= LAST_MINUTE && seconds > LAST_MINUTE - 5) toast(t('rival.lastMinute'));
    before = seconds;
  });
</script>

<p role="timer" aria-label={t('rival.timeLeft')} class={{ short: seconds <= LAST_MINUTE }}>
  <Timer size="1.1em" aria-hidden="true" />{formatDuration(seconds * 1000)}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.5em;
    border-radius: var(--radius-large);
    background: var(--sunken);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .short {
    background: var(--highlight);
    color: var(--on-highlight);
  }
</style>
