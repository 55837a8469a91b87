<!-- @component Who is in a lobby. Each can change the name that the others see, and the host can remove the others. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { Player, Race, Racer } from '@spinneret/protocol';
  import { isLarge } from '../../game/rivals/large-race.ts';
  import { CROWD } from '../../game/rivals/rival.ts';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import RacerPages from './RacerPages.svelte';
  import Tally from './Tally.svelte';

  const { race, hosting, onchange }: { race: Race; hosting: boolean; onchange: () => Promise<void> } = $props();
  let renaming = $state(false);
  let removing = $state.raw<Player>();
  let unfolded = $state(false);

  function shownOf(racers: Racer[]): Racer[] {
    if (unfolded || isLarge(race)) return racers;
    return racers.filter(({ player }, seat) => seat < CROWD || player.id === session.me?.id);
  }

  async function remove(): Promise<void> {
    if (!removing) return;
    const params = { id: race.id, playerId: removing.id };
    await api('DELETE /races/:id/players/:playerId', { params }).finally(onchange);
    removing = undefined;
  }

  async function letBack(playerId: string): Promise<void> {
    await api('DELETE /races/:id/removed/:playerId', { params: { id: race.id, playerId } }).finally(onchange);
  }
</script>

<RacerPages {race}>
  {#snippet children(racers)}
    <ul class="plain-list" aria-label={t('race.lobby.racers')}>
      {#each shownOf(racers) as { player, rank, present, tally }, index (player.id)}
        {const you = $derived(player.id === session.me?.id)}
        {const where = $derived(you ? 'you' : present ? 'here' : 'away')}
        <li class={{ 'after-gap': isLarge(race) && rank > (racers[index - 1]?.rank ?? rank) + 1 }}>
          <span class={['light', { present: present || you }]}></span>
          <p>
            <strong><bdi>{player.name}</bdi></strong>
            <span class="small muted">
              {t(player.id === race.hostId ? `race.racer.host.${where}` : `race.racer.${where}`)}
            </span>
          </p>
          <Tally wins={tally} />
          {#if you && !race.madeUpNames}
            <Button kind="quiet" icon={Pencil} label={t('race.racer.rename')} onclick={() => (renaming = true)} />
          {:else if hosting && !you}
            {const label = $derived(t('race.racer.removeNamed', { name: player.name }))}
            <Button kind="quiet" icon={UserMinus} {label} onclick={() => (removing = player)} />
          {/if}
        </li>
      {/each}
      {#each hosting ? race.removed : [] as { id, name } (id)}
        <li>
          <p class="muted"><bdi>{name}</bdi> <span class="small">{t('race.racer.removed')}</span></p>
          <TaskButton run={() => letBack(id)}>{t('race.racer.letBack')}</TaskButton>
        </li>
      {/each}
    </ul>
  {/snippet}
</RacerPages>
{#if shownOf(race.players).length < race.players.length}
  <Button onclick={() => (unfolded = true)}>{t('race.racer.all', { count: race.players.length })}</Button>
{/if}

{#if renaming && session.me}
  <Dialog title={t('race.racer.rename')} onclose={() => (renaming = false)}>
    <NameForm name={session.me.name} autofocus onsaved={() => ((renaming = false), onchange())} />
  </Dialog>
{:else if removing && hosting}
  <Dialog title={t('race.racer.removeTitle', { name: removing.name })} onclose={() => (removing = undefined)}>
    <p>{t('race.racer.removeText')}</p>
    {#snippet actions()}
      <Button onclick={() => (removing = undefined)}>{t('race.racer.keep')}</Button>
      <TaskButton kind="danger" run={remove}>{t('race.racer.remove')}</TaskButton>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 3rem;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .after-gap {
    margin-top: var(--space-3);
    border-top: 3px dotted var(--line-strong);
  }

  li p {
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .light {
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }

  .present {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
