<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Race } from '@spinneret/protocol';
  import { API_PREFIX } from '@spinneret/protocol/constants';
  import type { ComponentProps, Snippet } from 'svelte';
  import CarryOn from '../../game/rivals/CarryOn.svelte';
  import Offline from '../../game/rivals/Offline.svelte';
  import ProgressChart from '../../game/rivals/ProgressChart.svelte';
  import { describeOutcome, describeRace } from '../../game/rivals/race-words.ts';
  import { CROWD, inOrder, setsToWin } from '../../game/rivals/rival.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import Standings from '../../game/rivals/Standings.svelte';
  import { timelineOf } from '../../game/rivals/timeline.ts';
  import { language, t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import RacerPages from './RacerPages.svelte';
  import Rematch from './Rematch.svelte';
  import ReportTitle from './ReportTitle.svelte';
  import Tally from './Tally.svelte';

  const { liveRace, race, rated }: { liveRace: LiveRace; race: Race; rated?: Snippet<[Race]> } = $props();
  /** Of a crowd, the chart has these and you. */
  const PODIUM = 3;

  const placed = $derived(liveRace.rivals.filter(({ place }) => place));
  const unwon = $derived(placed.filter(({ game }) => game.status !== 'won').length);
  // Joined into one value, so that a fresh copy of the same race loads nothing anew.
  const charted = $derived(
    inOrder(placed)
      .filter(({ you }, index) => placed.length <= CROWD || index < PODIUM || you)
      .map(({ game }) => game.id)
      .join(' '),
  );

  async function lineOf(id: string): Promise<ComponentProps<typeof ProgressChart>['lines']> {
    const { game, log } = await api('GET /games/:id/log', { params: { id } });
    return log ? [{ name: game.player.name, timeline: timelineOf(game.variant, log, 'start') }] : [];
  }
</script>

<Page title={describeOutcome(race, liveRace.rivals) ?? t('race.results')} lead={describeRace(race)} width="narrow">
  <Offline />
  {#if race.rated}{@render rated?.(race)}{/if}
  <div class="row">
    {#if !race.rated || !liveRace.you}<Rematch {race} racer={Boolean(liveRace.you)} />{/if}
    {#if liveRace.you?.game.status === 'expired'}<CarryOn gameId={liveRace.you.game.id} />{/if}
    {#if !liveRace.you}<Button href="/race">{t('race.results.make')}</Button>{/if}
    <ShareButton url={session.link(`/race/${race.id}`)} />
  </div>
  <section class="panel">
    <h2 class="visually-hidden">{t('rival.places')}</h2>
    <RacerPages {race}>
      {#snippet children(racers)}
        <Standings rivals={liveRace.rivalsOf(racers)} replays>
          {#snippet badge({ game })}
            <Tally wins={racers.find(({ gameId }) => gameId === game.id)?.tally ?? 0} />
          {/snippet}
        </Standings>
      {/snippet}
    </RacerPages>
    {#if unwon > 1}<p class="small muted">{t('race.results.order')}</p>{/if}
  </section>
  {#if !race.rated}
    <div>
      <Button icon={Download} href="{API_PREFIX}/races/{race.id}/results.csv?lang={language}">
        {t('race.results.download')}
      </Button>
    </div>
  {/if}
  {#if charted}
    <section class="panel stack">
      <h2>{t('race.results.chart')}</h2>
      <Load load={() => Promise.all(charted.split(' ').map(lineOf))}>
        {#snippet children(lines)}<ProgressChart lines={lines.flat()} allSets={setsToWin(race)} />{/snippet}
      </Load>
    </section>
  {/if}
  <ReportTitle {race} />
</Page>
