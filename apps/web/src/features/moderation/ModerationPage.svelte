<!-- @component The moderators' lists. With an id it is about that one player. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { t } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import Log from './Log.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import Reports from './Reports.svelte';
  import Search from './Search.svelte';
  import Usage from './Usage.svelte';

  const { id }: { id?: string } = $props();
  // eslint-disable-next-line words/no-stray-text -- A command is the same in every language.
  const COMMAND = 'spinneret moderator';
  const VIEWS = { reports: Reports, players: Search, log: Log, usage: Usage };
  const options = (Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((value) => ({
    value,
    label: t(`moderation.tab.${value}`),
  }));
  const tab = $derived(options.find(({ value }) => value === route.query.get('tab'))?.value ?? 'reports');
  const View = $derived(VIEWS[tab]);
</script>

<Page title={t('moderation.title')} width="narrow">
  {#snippet actions()}
    {#if id}<Button href="/moderation">{t('moderation.tab.reports')}</Button>{/if}
  {/snippet}
  <Load load={() => session.refresh()}>
    {#snippet children(me)}
      {#if !me?.moderator}
        <Empty icon={ShieldCheck} title={t('moderation.closed')} text={t('moderation.closed.text')}>
          {#if me}<code>{COMMAND} {me.id}</code>{/if}
        </Empty>
      {:else if id}
        <PlayerPanel {id} />
      {:else}
        <Choice
          label={t('moderation.title')}
          hideLabel
          {options}
          value={tab}
          onchange={(value) => navigate(`/moderation?tab=${value}`, { replace: true })}
        />
        <View />
      {/if}
    {/snippet}
  </Load>
</Page>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
