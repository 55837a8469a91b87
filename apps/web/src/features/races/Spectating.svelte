<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Tv from '@lucide/svelte/icons/tv';
  import type { GameSummary, Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import Gallery from '../../game/rivals/Gallery.svelte';
  import { FeaturedTables } from '../../game/rivals/featured-tables.svelte.ts';
  import Offline from '../../game/rivals/Offline.svelte';
  import ProgressBar from '../../game/rivals/ProgressBar.svelte';
  import { describeOutcome, describeRace } from '../../game/rivals/race-words.ts';
  import { CROWD, describeStatus, inOrder } from '../../game/rivals/rival.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import Standings from '../../game/rivals/Standings.svelte';
  import TimeLeft from '../../game/rivals/TimeLeft.svelte';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import EndRace from './EndRace.svelte';
  import RacerPages from './RacerPages.svelte';
  import ReportTitle from './ReportTitle.svelte';

  const { liveRace, race }: { liveRace: LiveRace; race: Race } = $props();
  /** Of a crowd, the tables of this many are shown: the enlarged one, and the leaders'. */
  const LEADERS = 5;

  const crowd = untrack(() => liveRace.rivals.length > CROWD);
  const featured = new FeaturedTables(() => liveRace.rivals, crowd ? LEADERS : CROWD);
  // Two tables are best seen side by side.
  let enlarged = $state.raw(
    untrack(() => {
      const leader = inOrder(liveRace.rivals).find(({ game }) => game.status === 'playing');
      return liveRace.you || liveRace.rivals.length > 2 ? leader?.game : undefined;
    }),
  );

  const tables = $derived(Boolean(liveRace.you) || race.spectators === 'tables');
  const games = $derived(featured.games(enlarged));

  function note({ id }: GameSummary): string {
    const rival = liveRace.rivals.find(({ game }) => game.id === id);
    const status = rival ? describeStatus(rival) : '';
    return rival?.place ? t('race.watching.placed', { place: rival.place, status }) : status;
  }
</script>

<Page
  title={describeOutcome(race, liveRace.rivals) ?? t('race.watching.title')}
  lead={describeRace(race)}
  width={tables ? 'wide' : 'narrow'}
>
  {#snippet actions()}<TimeLeft seconds={liveRace.secondsUntil(race.deadline)} />
    <Button kind="quiet" icon={Tv} label={t('rival.television')} href="/watch/{race.id}" />{/snippet}
  <Offline />
  <EndRace {liveRace} {race} />
  {#if tables}<Gallery
      {games}
      bind:enlarged={() => enlarged?.id ?? null, (id) => (enlarged = games.find((game) => game.id === id))}
      {note}
    />{/if}
  {#if !tables || crowd}
    <div class="panel">
      <RacerPages {race}>
        {#snippet children(racers)}
          <Standings rivals={liveRace.rivalsOf(racers)}>
            {#snippet children({ game })}
              <div class="bar"><ProgressBar {game} /></div>
              {#if tables}
                {const label = $derived(t('race.watching.show', { name: game.player.name }))}
                <Button kind="quiet" icon={Eye} {label} onclick={() => ((enlarged = game), scrollTo(0, 0))} />
              {/if}
            {/snippet}
          </Standings>
        {/snippet}
      </RacerPages>
    </div>
  {/if}
  {#if !tables}<p class="muted">{t('race.watching.progressOnly')}</p>{/if}
  {#if !liveRace.you}<p class="muted">{t('race.watching.begun')}</p>{/if}
  <ReportTitle {race} />
</Page>

<style>
  .bar {
    flex: 0 0 25%;
  }
</style>
