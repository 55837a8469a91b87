<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import type { Report } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { act, acted, pathOf } from './acting.svelte.ts';
  import GameEntry from './GameEntry.svelte';

  function replaceName({ player, club, race }: Report): Promise<unknown> {
    if (race) return api('PATCH /moderation/races/:id', { params: { id: race.id }, body: { title: null } });
    if (club) return api('PATCH /moderation/clubs/:id', { params: { id: club.id }, body: { name: null } });
    return api('PATCH /moderation/players/:id', { params: { id: player.id }, body: { name: null, nameLocked: true } });
  }

  function dismiss({ player, club, race, reason }: Report): Promise<unknown> {
    return api('POST /moderation/reports/dismiss', {
      body: { playerId: player.id, clubId: club?.id, raceId: race?.id, reason },
    });
  }
</script>

<Load load={() => api('GET /moderation/reports')} renewOn={String(acted.times)}>
  {#snippet children({ reports })}
    {#each reports as report (`${report.player.id} ${report.club?.id} ${report.race?.id} ${report.reason}`)}
      {const name = $derived(report.race ? (report.race.title ?? report.name) : (report.club ?? report.player).name)}
      <section class="panel stack">
        <div>
          <h2><bdi>{name}</bdi></h2>
          <p>
            {t(
              report.race
                ? 'moderation.report.race'
                : report.club
                  ? 'moderation.report.club'
                  : `report.${report.reason}`,
            )}
          </p>
          <p class="small muted">
            {report.count ? t('moderation.report.count', { count: report.count }) : t('moderation.report.listed')}
            · {formatMoment(report.at)}
            {#if report.name !== name}<br />{t('moderation.report.then', { name: report.name })}{/if}
          </p>
        </div>
        {#if report.games.length > 0}
          <div role="list">
            {#each ofKnownGames(report.games) as game (game.id)}<GameEntry {game} />{/each}
          </div>
        {/if}
        <div class="row">
          {#if report.reason === 'name'}
            <TaskButton kind="primary" run={() => act(replaceName(report))}>
              {t(
                report.race
                  ? 'moderation.removeTitle'
                  : report.club
                    ? 'moderation.replaceName'
                    : 'moderation.replaceAndLock',
              )}
            </TaskButton>
          {/if}
          <Button href={pathOf(report.player)}>{t('moderation.open')}</Button>
          <TaskButton run={() => act(dismiss(report))}>{t('moderation.dismiss')}</TaskButton>
        </div>
      </section>
    {:else}
      <Empty title={t('moderation.report.none')} />
    {/each}
  {/snippet}
</Load>

<style>
  section {
    overflow-wrap: anywhere;
  }
</style>
