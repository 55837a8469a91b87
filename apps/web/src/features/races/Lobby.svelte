<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Tv from '@lucide/svelte/icons/tv';
  import type { Race } from '@spinneret/protocol';
  import { MAX_RACERS, MIN_RACERS } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { playSound } from '../../game/play/sounds.ts';
  import Invitation from '../../game/rivals/Invitation.svelte';
  import { isLarge } from '../../game/rivals/large-race.ts';
  import Offline from '../../game/rivals/Offline.svelte';
  import { describeRules, namesOf } from '../../game/rivals/race-words.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import AlreadyPlaying from '../../ui/AlreadyPlaying.svelte';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { announce, toast } from '../../ui/toast.svelte.ts';
  import EventSettings from './EventSettings.svelte';
  import ReportTitle from './ReportTitle.svelte';
  import ScheduledStart from './ScheduledStart.svelte';
  import { SettingsDraft } from './settings-draft.svelte.ts';
  import Racers from './Racers.svelte';
  import StartTime from './StartTime.svelte';
  import LobbySettings from './LobbySettings.svelte';
  import { describeArrivals } from './words.ts';

  const { liveRace, race, invite }: { liveRace: LiveRace; race: Race; invite?: Snippet<[Race]> } = $props();
  const draft = untrack(() => new SettingsDraft(liveRace, () => race));

  const host = $derived(race.host.name);
  const hosting = $derived(race.hostId === session.me?.id);
  const removed = $derived(!liveRace.seat && Boolean(race.removed?.length));
  const alone = $derived(race.total < MIN_RACERS);
  const full = $derived(race.total >= MAX_RACERS);
  const away = $derived(race.players.filter((racer) => !racer.present && racer !== liveRace.seat));
  const wait = $derived(race.scheduledAt ? liveRace.secondsUntil(race.scheduledAt) : 0);
  const start = $derived(wait > 0 ? race.scheduledAt : null);
  const title = $derived.by(() => {
    if (race.title) return race.title;
    if (race.players.some(({ tally }) => tally > 0)) return t('race.rematch');
    return hosting ? t('race.lobby.own') : t('race.lobby.with', { name: host });
  });

  /** The one thing to do next. */
  const step = $derived.by((): { text: string; verb?: string; run?: () => Promise<void> } => {
    if (removed) return { text: t('error.removedFromRace') };
    if (!liveRace.seat && full) return { text: t('race.step.full') };
    if (!liveRace.seat && race.locked) return { text: t('race.step.locked') };
    if (!liveRace.seat) return { text: t('race.step.join'), verb: t('race.lobby.join'), run: () => ask('players') };
    if (start && !alone) return { text: t('race.step.scheduled') };
    if (!hosting) return { text: t('race.step.seated', { name: host }) };
    if (alone) return { text: t('race.step.alone') };
    return { text: describeAttendance(), verb: t('race.lobby.start'), run: () => draft.start() };
  });

  function describeAttendance(): string {
    const missing = liveRace.large ? race.total - race.counts.present : away.length;
    if (missing === 0) return t('race.step.here');
    return liveRace.large
      ? t('race.step.manyAway', { count: missing })
      : t('race.step.away', { names: namesOf(away), count: missing });
  }

  async function ask(route: 'players' | 'leave'): Promise<void> {
    await session.ensurePlayer();
    await api(`POST /races/:id/${route}`, { params: { id: race.id }, body: {} }).finally(liveRace.query.refresh);
  }

  let told = untrack(() => ({ race, seated: Boolean(liveRace.seat), hosting }));
  $effect(() => {
    const before = told;
    told = { race, seated: Boolean(liveRace.seat), hosting };
    const news = isLarge(race) || isLarge(before.race) ? '' : describeArrivals(before.race.players, race.players);
    if (before.seated && !liveRace.seat) toast(t(removed ? 'error.removedFromRace' : 'race.news.unseated'));
    else if (before.seated && hosting && !before.hosting) toast(t('race.news.lead'));
    else if (news) announce(news);
    // The host may be in another window, sending the link.
    if (news) untrack(() => playSound('set'));
  });
</script>

<Page {title} lead={describeRules(draft.terms)}>
  <Offline />
  {#if start}<ScheduledStart {race} {start} seconds={wait} />{/if}
  <div class={['lobby', { inviting: hosting && alone }]}>
    <section class="panel stack gap-3">
      <h2>
        {t('race.lobby.racers')}
        <span class="small muted">{t('race.lobby.count', { count: race.total, most: MAX_RACERS })}</span>
      </h2>
      <!-- Above the list, so that the button does not move as people come. -->
      {#if step.run}<TaskButton kind="primary" icon={Flag} run={step.run}>{step.verb}</TaskButton>{/if}
      <p role="status" class="muted">{step.text}</p>
      {#if !liveRace.seat}<AlreadyPlaying />{/if}
      {#if race.madeUpNames}
        <p>{race.own ? t('race.lobby.madeUpOwn', { name: race.own.player.name }) : t('race.lobby.madeUp')}</p>
      {/if}
      <Racers {race} {hosting} onchange={liveRace.query.refresh} />
      {#if liveRace.seat && !alone}
        <TaskButton kind="quiet" run={() => ask('leave')}>{t('race.lobby.leave')}</TaskButton>
      {/if}
    </section>

    <div class="invitation stack">
      <Invitation
        title={t('race.lobby.invite')}
        path="/race/{race.id}"
        text={t('race.lobby.inviteText')}
        urgent={hosting && alone}
      >
        {#if race.code}
          <p class="small muted">{t('race.lobby.code')}</p>
          <p class="code" data-testid="race-code">{race.code.slice(0, 3)} {race.code.slice(3)}</p>
        {/if}
      </Invitation>
      {#if liveRace.seat}{@render invite?.(race)}{/if}
      <Button kind="quiet" icon={Tv} href="/watch/{race.id}">{t('rival.television')}</Button>
    </div>

    <LobbySettings {draft} {hosting}>
      <StartTime id={race.id} {start} onchange={liveRace.query.refresh} />
      <EventSettings {race} {draft} onchange={liveRace.query.refresh} />
    </LobbySettings>
  </div>
  <ReportTitle {race} />
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  h2 span {
    margin-left: var(--space-1);
    font-family: var(--font-text);
    font-weight: 400;
  }

  .code {
    font: 700 var(--text-xxl) / 1.2 var(--font-rank);
    letter-spacing: 0.06em;
    white-space: nowrap;
  }

  @media (max-width: 45.99rem) {
    .inviting .invitation {
      order: -1;
    }
  }

  @media (min-width: 46rem) {
    .lobby {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .invitation {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
