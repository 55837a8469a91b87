<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import Flag from '@lucide/svelte/icons/flag';
  import Tv from '@lucide/svelte/icons/tv';
  import { ofKnownGames } from '@spinneret/engine';
  import type { GameSummary, ReplyOf } from '@spinneret/protocol';
  import { traitsOf } from '@spinneret/protocol/constants';
  import Gallery from '../../game/rivals/Gallery.svelte';
  import Offline from '../../game/rivals/Offline.svelte';
  import { linkToRace } from '../../game/rivals/race-link.ts';
  import { describeStatus } from '../../game/rivals/rival.ts';
  import ShowOnWatch from '../../game/settings/ShowOnWatch.svelte';
  import { formatDuration, t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import LinkList from '../../ui/LinkList.svelte';
  import Load from '../../ui/Load.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import { keepPlaces, liveGames } from './featured.ts';
  import AutoReplay from './AutoReplay.svelte';

  const REFRESH_EVERY = 8000;

  let games = $state.raw<GameSummary[]>([]);
  /** Empty until there is a game to feature, and null if the watcher wants none enlarged. */
  let featured = $state<string | null>('');
  let graced = false;
  const listing = new LiveQuery(load, { nextIn: () => REFRESH_EVERY });
  /** It is chosen once, so that a newer win does not cut it short. */
  let replayId = $state<string>();
  const biggest = $derived(listing.value?.races.toSorted((one, other) => other.players.length - one.players.length)[0]);

  async function load(): Promise<ReplyOf<'GET /watch'>> {
    const listed = await api('GET /watch');
    const reply = {
      games: ofKnownGames(listed.games),
      races: ofKnownGames(listed.races),
      replays: ofKnownGames(listed.replays),
    };
    const live = liveGames(reply, featured);
    const gone = games.filter((game) => game.id === featured && !live.some(({ id }) => id === game.id));
    // A featured game stays for one more round, so that its end is seen. Then the most watched one takes over.
    graced = gone.length > 0 && !graced;
    games = keepPlaces(games, graced ? [...gone, ...live] : live);
    if (featured !== null && !games.some(({ id }) => id === featured)) featured = live[0]?.id ?? '';
    if (!reply.replays.some(({ id }) => id === replayId)) replayId = reply.replays[0]?.id;
    return reply;
  }

  async function botGame(): Promise<ReplyOf<'GET /games/:id/log'>> {
    const { id } = await api('GET /watch/bot');
    return api('GET /games/:id/log', { params: { id } });
  }

  function hrefOf({ id }: GameSummary): string {
    const race = listing.value?.races.find(({ players }) => players.some(({ gameId }) => gameId === id));
    return race ? `/race/${race.id}` : `/game/${id}`;
  }

  function note(game: GameSummary): string {
    if (game.status !== 'playing') return describeStatus({ game, time: game.duration });
    const name = variantName(game.variant);
    return traitsOf(game).contest ? t('watch.racing', { game: name }) : name;
  }
</script>

<Page title={t('watch.title')} description={t('watch.description')} width="wide">
  {#snippet actions()}
    {#if biggest}<Button icon={Tv} href="/watch/{biggest.id}">{t('rival.television')}</Button>{/if}
  {/snippet}
  {#if listing.value}
    {const { races, replays } = $derived(listing.value)}
    <Offline />
    <div class="row"><ShowOnWatch /></div>
    {#if games.length > 0}
      <Gallery {games} bind:enlarged={featured} {hrefOf} {note} />
    {:else if replayId}
      {const params = $derived({ id: replayId })}
      <p class="muted">{t('watch.noTables')}</p>
      <Load load={() => api('GET /games/:id/log', { params })}>
        {#snippet children({ game, log })}{#if log && !game.withheld}<AutoReplay details={game} {log} />{/if}{/snippet}
      </Load>
    {:else if races.length === 0}
      <p><strong>{t('watch.empty.title')}</strong><br /><span class="muted">{t('watch.empty.text')}</span></p>
      <Load load={botGame}>
        {#snippet children({ game, log })}{#if log && !game.withheld}<AutoReplay details={game} {log} />{/if}{/snippet}
      </Load>
      <div class="row">
        <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
        <Button href="/race">{t('watch.empty.race')}</Button>
      </div>
    {/if}
    <LinkList title={t('watch.races')} icon={Flag} items={races} describe={linkToRace} />
    <LinkList
      title={t('watch.wins')}
      icon={CirclePlay}
      items={replays}
      describe={({ id, player, variant, score, duration }) => ({
        href: `/game/${id}`,
        name: player.name,
        detail: t('watch.win', { game: variantName(variant), score, time: formatDuration(duration) }),
      })}
    />
  {:else if listing.error}
    <Failure error={listing.error} retry={listing.refresh} />
  {:else}
    <Loading />
  {/if}
</Page>
