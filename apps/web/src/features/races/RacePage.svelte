<!-- @component A race by its link, from the lobby to the results, for racers and spectators alike. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { type Snippet, untrack } from 'svelte';
  import type { Rival } from '../../game/rivals/rival.ts';
  import { Room } from '../../game/rivals/room.svelte.ts';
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
  const room = new Room(untrack(() => id));
  followRematch(room);

  /** A game that ends in front of its player keeps its table until they leave it. */
  let lingering = $state(false);
  let told: readonly Rival[] = [];

  const race = $derived(room.race);
  const playing = $derived(room.you?.game.status === 'playing');
  const own = $derived(room.own);
  const scene = $derived.by(() => {
    if (race?.status === 'waiting' || race?.status === 'countdown') return race.status;
    if (playing || lingering) return own?.state.game ? 'racing' : 'countdown';
    return race?.status;
  });

  // The copy kept in this browser may be of a race that has since finished.
  $effect(() => void (playing && (room.query.value || room.query.error) && (lingering = true)));
  // The button that had the focus goes with its scene.
  $effect(() => {
    if (scene && document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  $effect(() => {
    const news = newsOf(told, room.rivals);
    told = room.rivals;
    const tell = news.some(({ major }) => major) ? toast : announce;
    if (news.length > 0) tell(joinSentences(news.map(({ text }) => text)));
  });
</script>

{#if !race}
  <Page title={t('race.title')} width="narrow">
    {#if room.query.refused}
      <Failure title={t('race.missing.title')} error={t('race.missing.text')}>
        <Button kind="primary" href="/race">{t('race.missing.make')}</Button>
      </Failure>
    {:else if room.query.error}
      <Failure error={room.query.error} retry={room.query.refresh} />
    {:else}
      <Loading />
    {/if}
  </Page>
{:else if scene === 'waiting'}
  <Lobby {room} {race} {invite} />
{:else if scene === 'countdown'}
  <Countdown {room} {race} />
{:else if scene === 'racing' && own?.state.game}
  <Racing {room} {race} {rated} live={own.live} onleave={() => (lingering = false)} />
{:else if scene === 'running'}
  <Spectating {room} {race} />
{:else}
  <Results {room} {race} {rated} />
{/if}
