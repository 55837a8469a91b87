<!-- @component A race by its link, from the lobby to the results, for racers and spectators alike. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { type Snippet, untrack } from 'svelte';
  import type { Rival } from '../../game/rivals/rival.ts';
  import { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { joinSentences, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import { announce, toast } from '../../ui/toast.svelte.ts';
  import Countdown from './Countdown.svelte';
  import Lobby from './Lobby.svelte';
  import Racing from './Racing.svelte';
  import { followRematch } from './rematch.svelte.ts';
  import Results from './Results.svelte';
  import Spectating from './Spectating.svelte';
  import { newsOf } from './words.ts';

  interface Props {
    id: string;
    /** More ways to invite, under the lobby's own. It is shown to the racers. */
    invite?: Snippet<[Race]>;
    /** What a rated race shows in place of the rematch. */
    rated?: Snippet<[Race]>;
  }

  const { id, invite, rated }: Props = $props();
  const liveRace = new LiveRace(untrack(() => id));
  followRematch(liveRace);

  /** A game that ends in front of its player keeps its table until they leave it. */
  let stayingAtTable = $state(false);
  let told: readonly Rival[] = [];

  const race = $derived(liveRace.race);
  const playing = $derived(liveRace.you?.game.status === 'playing');
  const own = $derived(liveRace.own);
  const scene = $derived.by(() => {
    if (race?.status === 'waiting' || race?.status === 'countdown') return race.status;
    if (playing || stayingAtTable) return own?.state.game ? 'racing' : 'countdown';
    return race?.status;
  });

  // The copy kept in this browser may be of a race that has since finished.
  $effect(() => void (playing && (liveRace.query.value || liveRace.query.error) && (stayingAtTable = true)));
  // The button that had the focus goes with its scene.
  $effect(() => {
    if (scene && document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  $effect(() => {
    const news = newsOf(told, liveRace.rivals);
    told = liveRace.rivals;
    const tell = news.some(({ major }) => major) ? toast : announce;
    if (news.length > 0) tell(joinSentences(news.map(({ text }) => text)));
  });
</script>

{#if !race}
  <Page title={t('race.title')} width="narrow">
    {#if liveRace.query.refused}
      <Failure title={t('race.missing.title')} error={t('race.missing.text')}>
        <Button kind="primary" href="/race">{t('race.missing.make')}</Button>
      </Failure>
    {:else if liveRace.query.error}
      <Failure error={liveRace.query.error} retry={liveRace.query.refresh} />
    {:else}
      <Loading />
    {/if}
  </Page>
{:else if scene === 'waiting'}
  <Lobby {liveRace} {race} {invite} />
{:else if scene === 'countdown'}
  <Countdown {liveRace} {race} />
{:else if scene === 'racing' && own?.state.game}
  <Racing {liveRace} {race} {rated} live={own.live} onleave={() => (stayingAtTable = false)} />
{:else if scene === 'running'}
  <Spectating {liveRace} {race} />
{:else}
  <Results {liveRace} {race} {rated} />
{/if}
