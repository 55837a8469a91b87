<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import type { CallOf } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import FieldForm from '../../ui/FieldForm.svelte';
  import Load from '../../ui/Load.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { act, acted } from './acting.svelte.ts';
  import GameEntry from './GameEntry.svelte';
  import Log from './Log.svelte';
  import Pager from './Pager.svelte';
  import PlayerTags from './PlayerTags.svelte';

  const { id }: { id: string } = $props();
  let after = $state<string>();

  function change(body: CallOf<'PATCH /moderation/players/:id'>['body']): Promise<void> {
    return act(api('PATCH /moderation/players/:id', { params: { id }, body }));
  }
</script>

<Load
  load={() => api('GET /moderation/players/:id', { params: { id }, query: { after } })}
  renewOn={String(acted.times)}
>
  {#snippet children({ player, games, next })}
    <section class="panel stack">
      <div>
        <h2><a href="/player/{id}"><bdi>{player.name}</bdi></a></h2>
        <p class="muted"><PlayerTags {player} /></p>
      </div>
      <FieldForm
        label={t('moderation.name')}
        hint={t('moderation.name.hint')}
        value={player.name}
        verb={t('moderation.rename')}
        send={(name) => change({ name: name.trim() || null, nameLocked: true })}
      />
      <div class="row">
        <TaskButton run={() => change({ nameLocked: !player.nameLocked })}>
          {t(player.nameLocked ? 'moderation.unlock' : 'moderation.lock')}
        </TaskButton>
        <TaskButton run={() => change({ hidden: !player.hidden })}>
          {t(player.hidden ? 'moderation.show' : 'moderation.hide')}
        </TaskButton>
      </div>
    </section>
    <Log playerId={id} />
    <section class="panel stack">
      <h2>{t('moderation.games')}</h2>
      {#if games.length > 0}
        <div role="list">
          {#each ofKnownGames(games) as game (game.id)}<GameEntry {game} />{/each}
        </div>
      {:else}
        <p class="muted">{t('moderation.games.none')}</p>
      {/if}
      <Pager bind:after {next} />
    </section>
  {/snippet}
</Load>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
