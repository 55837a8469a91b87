<!-- @component A start that has been set ahead, in the reader's own time. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import type { Race } from '@spinneret/protocol';
  import { describeStart } from '../../game/rivals/race-words.ts';
  import { formatDuration, t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { downloadText } from '../../ui/download.ts';
  import TaskButton from '../../ui/TaskButton.svelte';

  const { race, start, seconds }: { race: Race; start: number; seconds: number } = $props();
  /** From this many seconds before the start, the wait is counted down. */
  const SOON = 3600;

  async function save(): Promise<void> {
    const { calendarOf } = await import('./calendar.ts');
    downloadText('spinneret-race.ics', calendarOf(race, start, session.link(`/race/${race.id}`)), 'text/calendar');
  }
</script>

<section class="panel row">
  <div>
    <h2>{t('race.schedule.starts', { when: describeStart(start) })}</h2>
    <p class="muted">
      {seconds < SOON ? t('race.schedule.soon', { time: formatDuration(seconds * 1000) }) : t('race.schedule.zone')}
    </p>
  </div>
  <TaskButton icon={CalendarPlus} run={save}>{t('race.calendar.add')}</TaskButton>
</section>

<style>
  section {
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }
</style>
