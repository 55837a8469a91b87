<!-- @component What moderators have done, to anyone or to one player. -->
<script lang="ts">
  import type { Moderation, Player } from '@spinneret/protocol';
  import { formatList, t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { act, acted, pathOf } from './acting.svelte.ts';
  import Pager from './Pager.svelte';

  const { playerId }: { playerId?: string } = $props();
  let after = $state<string>();

  function describe({ before, after: now }: Moderation): string {
    const done = [
      !!now.name && t('moderation.renamed', { from: before.name ?? '', to: now.name }),
      now.name === '' && t('moderation.titleRemoved', { title: before.name ?? '' }),
      ...(['nameLocked', 'hidden', 'moderator'] as const).map(
        (field) => now[field] !== undefined && t(`moderation.${field}.${now[field]}`),
      ),
      ...(['voided', 'cleared'] as const).map((field) => now[field] && t(`moderation.${field}.true`)),
    ].filter((words) => typeof words === 'string');
    return done.length > 0 ? formatList(done, 'unit') : t('moderation.dismissed');
  }

  const nameOf = (moderator: Player | null): string => moderator?.name ?? t('moderation.host');
  const undo = (id: string): Promise<void> =>
    act(api('POST /moderation/actions/:id/undo', { params: { id }, body: {} }), t('moderation.undone'));
</script>

<section class="panel stack">
  <h2>{t('moderation.tab.log')}</h2>
  <Load load={() => api('GET /moderation/actions', { query: { playerId, after } })} renewOn={String(acted.times)}>
    {#snippet children({ actions, next })}
      {#if actions.length > 0}
        <div role="list">
          {#each actions as entry (entry.id)}
            <Entry title={describe(entry)}>
              <a href={pathOf(entry.player)}><bdi>{(entry.club ?? entry.player).name}</bdi></a>
              {#if entry.gameId}· <a href="/game/{entry.gameId}">{t('player.game.replay')}</a>{/if}
              <br />{t('moderation.by', { name: nameOf(entry.moderator), when: formatMoment(entry.at) })}
              {#if entry.undoneAt}
                {const values = $derived({ name: nameOf(entry.undoneBy), when: formatMoment(entry.undoneAt) })}
                <br /><strong>{t('moderation.undoneBy', values)}</strong>
              {/if}
              {#snippet action()}
                {#if !entry.undoneAt && entry.after.moderator === undefined}
                  <TaskButton run={() => undo(entry.id)}>{t('moderation.undo')}</TaskButton>
                {/if}
              {/snippet}
            </Entry>
          {/each}
        </div>
      {:else}
        <p class="muted">{t('moderation.log.none')}</p>
      {/if}
      <Pager bind:after {next} />
    {/snippet}
  </Load>
</section>
