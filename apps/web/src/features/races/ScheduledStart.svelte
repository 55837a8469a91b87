<!-- @component A start that has been set ahead, in the reader's own time. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import type { Race } from '@spinneret/protocol';
  import { API_PREFIX } from '@spinneret/protocol/constants';
  import { formatDuration, language, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { describeTime } from '../../ui/local-time.svelte.ts';

  const { race, start, seconds }: { race: Race; start: number; seconds: number } = $props();
  /** From this many seconds before the start, the wait is counted down. */
  const SOON = 3600;
</script>

<section class="panel row">
  <div>
    <h2>{t('race.schedule.starts', { when: describeTime(start, 'short') })}</h2>
    <p class="muted">
      {seconds < SOON ? t('race.schedule.soon', { time: formatDuration(seconds * 1000) }) : t('race.schedule.zone')}
    </p>
  </div>
  <Button icon={CalendarPlus} href="{API_PREFIX}/races/{race.id}/calendar.ics?lang={language}">
    {t('race.calendar.add')}
  </Button>
</section>

<style>
  section {
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }
</style>
