<!-- @component What a match did to the ratings, and the ways to another. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { formatNumber, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { startWaiting, stopWaiting } from './queue.ts';
  import { waiting } from './waiting.svelte.ts';

  const { race }: { race: Race } = $props();
  /** Nothing is sent when a wish for a rematch lapses. */
  const LOOK_EVERY = 5000;

  const id = untrack(() => race.id);
  const query = new LiveQuery(() => api('GET /matches/:id', { params: { id } }), {
    topics: () => [`race:${id}`],
    nextIn: ({ status, players }) =>
      status === 'playing' || players.some(({ wantsRematch }) => wantsRematch) ? LOOK_EVERY : undefined,
  });

  const match = $derived(query.value);
  const own = $derived(match?.players.find(({ player }) => player.id === session.me?.id));
  const rival = $derived(match?.players.find((each) => each !== own));
  const values = $derived({ name: rival?.player.name ?? '' });
  const rivalHere = $derived(race.players.some(({ player, present }) => present && player.id === rival?.player.id));
  const leaver = $derived(race.players.find(({ forfeited }) => forfeited)?.player);

  async function findAnother(): Promise<void> {
    await startWaiting(race.variant);
    if (waiting.current) navigate('/race');
  }
</script>

<div class="stack gap-2">
  {#if !match}
    {#if query.error}<Failure error={query.error} retry={query.refresh} />{/if}
  {:else if match.status === 'playing'}
    <p class="small muted">{t('pairing.result.pending')}</p>
  {:else}
    <div role="status">
      {#if match.status === 'void'}
        <p>
          {#if leaver && leaver.id !== own?.player.id}<Sentence
              key="pairing.result.declined"
              values={{ name: leaver.name }}
            />{/if}
          {t('pairing.result.void')}
        </p>
      {:else if leaver && leaver.id === own?.player.id}
        <p>{t('pairing.result.youForfeited')}</p>
      {:else if leaver}
        <p><Sentence key="pairing.result.forfeited" values={{ name: leaver.name }} /></p>
      {/if}
      {#each own ? [own] : match.players as { player, change, provisional } (player)}
        {#if change}
          {const down = $derived(change.after < change.before)}
          <p class="rating" data-testid="rating-change">
            <bdi>{own ? t('pairing.result.own') : player.name}</bdi>
            <strong>{formatNumber(change.after)}</strong>
            <strong class={down ? 'down' : 'up'}>
              {t('pairing.result.change', { down: String(down), points: Math.abs(change.after - change.before) })}
            </strong>
            {#if provisional}<span class="small muted">{t('pairing.provisional')}</span>{/if}
          </p>
        {/if}
      {/each}
      {#if own?.change && own.change.weight < 1}<p class="small muted">{t('pairing.result.lessened')}</p>{/if}
      {#if own && waiting.current?.rematchOf === id}
        <p><Sentence key={rivalHere ? 'pairing.rematch.waiting' : 'pairing.rematch.gone'} {values} /></p>
      {:else if own && rival?.wantsRematch}
        <p><strong><Sentence key="pairing.rematch.asked" {values} /></strong></p>
      {/if}
    </div>
    {#if own}
      <div class="row">
        {#if waiting.current?.rematchOf === id}
          <Button onclick={stopWaiting}>{t('pairing.stop')}</Button>
        {:else if rivalHere || rival?.wantsRematch}
          <TaskButton kind="primary" icon={Repeat} run={() => startWaiting(race.variant, id)}>
            {t(rival?.wantsRematch ? 'pairing.rematch.accept' : 'pairing.rematch')}
          </TaskButton>
        {/if}
        <TaskButton kind={rivalHere ? 'secondary' : 'primary'} icon={Swords} run={findAnother}>
          {t('pairing.newRival')}
        </TaskButton>
      </div>
    {/if}
  {/if}
</div>

<style>
  .rating strong {
    font-size: var(--text-l);
  }

  .up {
    color: var(--accent);
  }

  .down {
    color: var(--danger);
  }
</style>
