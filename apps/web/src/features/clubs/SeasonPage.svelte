<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Season } from '@spinneret/protocol';
  import { POINTS_BY_PLACE } from '@spinneret/protocol/constants';
  import { SOURCE_TAG, localeOf } from '@spinneret/words';
  import { formatList, formatNumber, language, t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api, connection, session } from '../../platform/session.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { downloadText } from '../../ui/download.ts';
  import Page from '../../ui/Page.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import BackToClub from './BackToClub.svelte';
  import MembersOnly from './MembersOnly.svelte';
  import { seasonCsv, seasonText } from './results.ts';
  import { describeSeason } from './words.ts';
  import SeasonTable from './SeasonTable.svelte';

  const { id }: { id: string } = $props();
  const params = $derived({ id });
  const query = new LiveQuery(() => Promise.all([api('GET /seasons/:id', { params }), session.load()]), { rest: 1000 });
  const [season] = $derived(query.value ?? []);
  const clubId = $derived(season?.club.id);

  async function download(season: Season): Promise<void> {
    const name = `${season.club.name} - ${t('season.name', { number: season.number })}.csv`;
    // English also serves those whose own language is not on offer.
    const locale = language === SOURCE_TAG ? navigator.language : localeOf(language, navigator.languages);
    downloadText(name, await seasonCsv(season, locale), 'text/csv');
  }

  $effect(() => (clubId ? connection.listen(`club:${clubId}`, query.refresh) : undefined));
</script>

{#if season}
  <Page title={t('season.name', { number: season.number })} lead={describeSeason(season)} width="narrow">
    {#snippet actions()}<BackToClub club={season.club} />{/snippet}
    {#if season.table.length > 0}
      <div class="row">
        <ShareButton url={session.link(`/season/${id}`)} text={seasonText(season)} label={t('season.share')} />
        <TaskButton icon={Download} run={() => download(season)}>{t('season.download')}</TaskButton>
      </div>
    {/if}
    <section class="panel stack"><SeasonTable {season} /></section>
    <p class="small muted">{t('season.rules', { points: formatList(POINTS_BY_PLACE.map(formatNumber)) })}</p>
    {#if season.organiser && season.rounds.length < season.length}
      <ConfirmButton
        verb={t('season.end')}
        title={t('season.end.title', { number: season.number })}
        text={t('season.end.text')}
        onconfirm={() => api('POST /seasons/:id/end', { params, body: {} }).then(query.refresh)}
      />
    {/if}
  </Page>
{:else}
  <MembersOnly title={t('season.title')} error={query.error} retry={query.reload} />
{/if}
