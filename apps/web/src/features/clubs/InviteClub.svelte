<!-- @component In a lobby: one tap asks a whole club. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { ownClubs } from './own-clubs.ts';

  const { raceId }: { raceId: string } = $props();
  const clubs = new LiveQuery(ownClubs);

  async function invite(id: string): Promise<void> {
    await api('POST /clubs/:id/invitations', { params: { id }, body: { raceId } });
    await clubs.refresh();
  }
</script>

{#if clubs.value?.length}
  <section class="panel stack gap-2" aria-live="polite">
    {#each clubs.value as { id, name, invitations } (id)}
      {#if invitations.some((invitation) => invitation.raceId === raceId)}
        <p class="row"><Check size="1.2em" aria-hidden="true" />{t('club.race.asked', { name })}</p>
      {:else}
        <TaskButton icon={UsersRound} run={() => invite(id)}>{t('club.race.ask', { name })}</TaskButton>
      {/if}
    {/each}
    <span class="small muted">{t('club.race.help')}</span>
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }

  p {
    justify-content: center;
    min-height: var(--target);
    color: var(--accent);
    font-weight: 600;
  }
</style>
