<script lang="ts">
  import type { Club } from '@spinneret/protocol';
  import { compareNames, t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  type Member = Club['members'][number];

  const { club, onchange }: { club: Club; onchange: () => Promise<void> } = $props();
  let chosenId = $state<string>();
  let replacing = $state(false);

  const chosen = $derived(club.organiser ? club.members.find(({ player }) => player.id === chosenId) : undefined);
  const members = $derived(
    club.members.toSorted(
      (one, other) =>
        Number(other.organiser) - Number(one.organiser) || compareNames(one.player.name, other.player.name),
    ),
  );

  async function appoint({ player, organiser }: Member): Promise<void> {
    const params = { id: club.id, playerId: player.id };
    await api('PATCH /clubs/:id/members/:playerId', { params, body: { organiser: !organiser } });
    chosenId = undefined;
    await onchange();
  }

  async function remove({ player }: Member): Promise<void> {
    const params = { id: club.id, playerId: player.id };
    await api('DELETE /clubs/:id/members/:playerId', { params });
    // Afterwards, since a member could read the new code.
    if (replacing) await api('POST /clubs/:id/code', { params, body: {} });
    chosenId = undefined;
    toast(t('club.member.removed', { name: player.name }));
    await onchange();
  }
</script>

<section class="panel">
  <h2>{t('club.members.count', { count: members.length })}</h2>
  <ul class="plain-list" aria-label={t('club.members')}>
    {#each members as { player, organiser } (player.id)}
      {const own = $derived(player.id === session.me?.id)}
      <li>
        <span>
          <a href="/player/{player.id}"><bdi>{player.name}</bdi></a>
          {#if own}<span class="small muted whole">{t('club.member.you')}</span>{/if}
          {#if organiser}<b class="small">{t('club.member.organiser')}</b>{/if}
        </span>
        {#if club.organiser && !own}
          <Button
            kind="quiet"
            aria-label={t('club.member.changeNamed', { name: player.name })}
            onclick={() => ((chosenId = player.id), (replacing = false))}
          >
            {t('club.member.change')}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
</section>

{#if chosen}
  <Dialog title={chosen.player.name} onclose={() => (chosenId = undefined)}>
    <p class="small muted">{t('club.member.rights')}</p>
    <TaskButton run={() => appoint(chosen)}>
      {t(chosen.organiser ? 'club.member.dismiss' : 'club.member.appoint')}
    </TaskButton>
    <Switch label={t('club.member.replace')} hint={t('club.member.replaceHint')} bind:checked={replacing} />
    <TaskButton kind="danger" run={() => remove(chosen)}>{t('club.member.remove')}</TaskButton>
  </Dialog>
{/if}

<style>
  ul {
    margin-top: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    min-height: var(--target);
    border-top: 1px solid var(--line);
  }

  a {
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    display: inline-block;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--gold-soft);
    color: var(--gold);
  }
</style>
