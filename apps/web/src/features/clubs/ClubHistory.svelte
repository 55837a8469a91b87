<!-- @component How the club is doing: its season's table, its past rounds and its winners. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { ofKnownGames } from '@spinneret/engine';
  import type { ReplyOf, Round } from '@spinneret/protocol';
  import { formatList, t, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import PagedList, { type Listed } from './PagedList.svelte';
  import SeasonTable from './SeasonTable.svelte';
  import { describeOutcome, describeSeason } from './words.ts';

  interface Props {
    id: string;
    rounds: ReplyOf<'GET /clubs/:id/rounds'>;
    seasons: ReplyOf<'GET /clubs/:id/seasons'>;
  }

  const { id, rounds, seasons }: Props = $props();
  const SHOWN_ROWS = 8;
  const params = $derived({ id });
  const roundsIn = ({ closed, next }: Props['rounds']): Listed<Round> => ({ items: ofKnownGames(closed), next });
  const seasonsIn = ({ ended, next }: Props['seasons']): Listed<(typeof ended)[number]> => ({ items: ended, next });
</script>

{#each seasons.present ? [seasons.present, ...seasons.later] : [] as season (season.id)}
  <section class="panel stack gap-3">
    <div>
      <h2>{t('season.name', { number: season.number })}</h2>
      <p class="small muted">{describeSeason(season)}</p>
    </div>
    <SeasonTable {season} most={SHOWN_ROWS} />
    <Button href="/season/{season.id}">{t('season.whole')}</Button>
  </section>
{/each}

<PagedList
  title={t('round.past')}
  icon={History}
  latest={roundsIn(rounds)}
  load={(before) => api('GET /clubs/:id/rounds', { params, query: { before } }).then(roundsIn)}
  describe={(round) => ({
    href: `/round/${round.id}`,
    name: t('round.name', { number: round.number, game: variantName(round.variant) }),
    detail: describeOutcome(round),
  })}
/>

<PagedList
  title={t('season.history')}
  icon={Trophy}
  latest={seasonsIn(seasons)}
  load={(before) => api('GET /clubs/:id/seasons', { params, query: { before } }).then(seasonsIn)}
  describe={({ id, number, winners, points }) => ({
    href: `/season/${id}`,
    name: formatList(winners.map(({ name }) => name)),
    detail: t('season.history.detail', { number, points }),
  })}
/>
