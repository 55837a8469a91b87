<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Season } from '@spinneret/protocol';
  import { formatList, formatNumber, t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';

  interface Props {
    season: Season;
    /** Shows this many rows, and the viewer's own. */
    most?: number;
  }

  const { season, most = Infinity }: Props = $props();
  const rows = $derived(season.table.filter(({ player }, index) => index < most || player.id === session.me?.id));
  const winners = $derived(season.endedAt ? season.table.filter(({ rank }) => rank === 1) : []);
</script>

{#if winners.length > 0}
  <p class="winner callout">
    <Trophy aria-hidden="true" />
    {t('season.winner', { count: winners.length, names: formatList(winners.map(({ player }) => player.name)) })}
  </p>
{/if}

{#if rows.length === 0}
  <p class="muted">{t('season.empty')}</p>
{:else}
  <table>
    <caption class="visually-hidden">{t('season.name', { number: season.number })}</caption>
    <thead>
      <tr>
        <th scope="col"><span aria-hidden="true">#</span><span class="visually-hidden">{t('season.place')}</span></th>
        <th scope="col">{t('season.player')}</th>
        <th scope="col" class="figure">{t('season.played')}</th>
        <th scope="col" class="figure">{t('season.points')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { rank, player, points, places } (player.id)}
        {const mine = $derived(player.id === session.me?.id)}
        <tr class={{ mine }}>
          <td>{formatNumber(rank)}</td>
          <th scope="row">
            <bdi>{player.name}</bdi>
            {#if mine}<span class="small muted whole">{t('club.member.you')}</span>{/if}
          </th>
          <td class="figure muted">{formatNumber(places.filter(Boolean).length)}</td>
          <td class="figure"><b>{formatNumber(points)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .winner {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--gold);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  th,
  td {
    padding-inline: min(var(--space-2), 1.2vw);
  }

  tbody th {
    width: 100%;
    font-weight: 500;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .figure {
    text-align: end;
  }

  .mine {
    background: var(--accent-soft);
  }
</style>
