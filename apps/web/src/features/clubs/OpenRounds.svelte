<!-- @component What there is to play now and, for an organiser, the way to more. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Club, Round } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { hourName } from '../../ui/moments.ts';
  import RoundCard from './RoundCard.svelte';
  import RoundForm from './RoundForm.svelte';
  import { weekdayName, zoneName } from './times.ts';

  const { club, rounds, onchange }: { club: Club; rounds: Round[]; onchange: () => Promise<unknown> } = $props();
  let form = $state<'round' | 'schedule'>();
</script>

{#snippet newRound(kind: 'primary' | 'quiet')}
  <Button {kind} icon={Plus} onclick={() => (form = 'round')}>{t('round.form.title')}</Button>
{/snippet}

{#each rounds as round (round.id)}
  <RoundCard {round}>
    <Button kind={round.rank ? 'primary' : 'secondary'} href="/round/{round.id}">{t('round.results')}</Button>
  </RoundCard>
{:else}
  <section class="panel">
    <Empty
      icon={CalendarClock}
      title={t('round.none')}
      text={t(club.organiser ? 'round.none.organiser' : 'round.none.member')}
    >
      {#if club.organiser}{@render newRound('primary')}{/if}
    </Empty>
  </section>
{/each}

{#if club.schedule || (club.organiser && rounds.length > 0)}
  <div class="row">
    {#if club.schedule}
      {const { weekday, hour, timeZone } = $derived(club.schedule)}
      <p class="small muted">
        {t('round.repeats', {
          every: weekday ? 'week' : 'day',
          day: weekdayName(weekday ?? 1),
          hour: hourName(hour),
          zone: zoneName(timeZone).replace(/.*\//, ''),
        })}
      </p>
      {#if club.organiser}
        <Button kind="quiet" icon={CalendarClock} onclick={() => (form = 'schedule')}>
          {t('round.repeats.change')}
        </Button>
      {/if}
    {/if}
    {#if club.organiser && rounds.length > 0}{@render newRound('quiet')}{/if}
  </div>
{/if}

{#if form}<RoundForm {club} changing={form === 'schedule'} onsaved={onchange} onclose={() => (form = undefined)} />{/if}

<style>
  p {
    flex-basis: 100%;
  }

  div {
    row-gap: 0;
  }
</style>
