<script lang="ts">
  import type { ModeratedPlayer } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import FieldForm from '../../ui/FieldForm.svelte';
  import { pathOf } from './acting.svelte.ts';
  import PlayerTags from './PlayerTags.svelte';

  let found = $state.raw<ModeratedPlayer[]>();

  async function find(search: string): Promise<void> {
    found = (await api('GET /moderation/players', { query: { search } })).players;
  }
</script>

<section class="panel stack">
  <FieldForm label={t('moderation.search.label')} verb={t('moderation.search')} primary send={find} />
  {#if found?.length}
    <div role="list">
      {#each found as player (player.id)}
        <Entry title={player.name}>
          <PlayerTags {player} />
          {#snippet action()}<Button href={pathOf(player)}>{t('moderation.open')}</Button>{/snippet}
        </Entry>
      {/each}
    </div>
  {:else if found}
    <p class="muted" role="status">{t('moderation.search.none')}</p>
  {/if}
</section>
