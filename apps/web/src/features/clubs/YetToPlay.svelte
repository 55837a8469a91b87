<!-- @component Who has yet to play an open round, and a message that reminds them. -->
<script lang="ts">
  import type { Player, Round } from '@spinneret/protocol';
  import { formatList, t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { describeTime } from '../../ui/local-time.svelte.ts';
  import ShareButton from '../../ui/ShareButton.svelte';
  import { shortened } from './results.ts';

  const { round, players }: { round: Round; players: Player[] } = $props();
  const others = $derived(players.filter(({ id }) => id !== session.me?.id).map(({ name }) => name));
  // Those who read it may be in other time zones.
  const when = $derived(describeTime(round.closesAt, 'short'));
  const names = $derived(formatList(shortened(others, others.length), 'unit'));
</script>

{#if players.length > 0}
  <section class="panel stack">
    <h2>{t('round.yetToPlay')}</h2>
    <ul class="plain-list">
      {#each players as { id, name } (id)}<li><bdi>{name}</bdi></li>{/each}
    </ul>
    {#if others.length > 0}
      <div class="row">
        <ShareButton
          url={session.link(`/round/${round.id}`)}
          text={t('round.remind.text', { club: round.club.name, number: round.number, when, names })}
          label={t('round.remind')}
        />
      </div>
    {/if}
  </section>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  li {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
