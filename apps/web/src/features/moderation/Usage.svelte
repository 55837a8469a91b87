<script lang="ts">
  import { formatDate, formatNumber, t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import LineChart from '../../ui/LineChart.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';

  const CHARTS = [
    ['players', 'newPlayers', 'returningPlayers'],
    ['games', 'dailies', 'races'],
  ] as const;
  const MEGABYTE = 1_000_000;

  const formatDay = (time: number): string => formatDate(time, { day: 'numeric', month: 'short', timeZone: 'UTC' });
</script>

<Load load={() => api('GET /moderation/usage')}>
  {#snippet children({ days, players, games, databaseBytes, version, backup })}
    <section class="panel stack">
      {#if backup.failure}
        <p class="failure" role="alert">
          {t('moderation.usage.backupFailed', { when: formatMoment(backup.failure.at), why: backup.failure.message })}
        </p>
      {/if}
      <dl>
        <dt>{t('moderation.usage.players')}</dt>
        <dd>{formatNumber(players)}</dd>
        <dt>{t('moderation.usage.games')}</dt>
        <dd>{formatNumber(games)}</dd>
        <dt>{t('moderation.usage.database')}</dt>
        <dd>{t('moderation.usage.megabytes', { size: Math.round(databaseBytes / MEGABYTE) })}</dd>
        <dt>{t('moderation.usage.backup')}</dt>
        <dd>{backup.lastAt ? formatMoment(backup.lastAt) : t('moderation.usage.noBackup')}</dd>
        <dt>{t('moderation.usage.version')}</dt>
        <dd>{version}</dd>
      </dl>
    </section>
    {#each CHARTS as fields (fields)}
      {const title = t(`moderation.usage.${fields[0]}.daily`)}
      <section class="panel stack">
        <h2>{title}</h2>
        <LineChart
          label={title}
          formatX={formatDay}
          include={[0, 4]}
          dots
          series={fields.map((field) => ({
            name: t('moderation.usage.today', { name: t(`moderation.usage.${field}`), count: days.at(-1)![field] }),
            points: days.map((day) => [Date.parse(day.date), day[field]] as const),
          }))}
        />
      </section>
    {/each}
    <p class="small muted">{t('moderation.usage.note')}</p>
  {/snippet}
</Load>

<style>
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-2) var(--space-3);
    margin: 0;
  }

  dd {
    margin: 0;
    font-weight: 600;
    text-align: end;
  }

  .failure {
    color: var(--danger);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
