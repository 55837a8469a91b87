<!-- @component A player's games, the latest first. Their owner can resume the unfinished ones. -->
<script lang="ts">
  import { VARIANT_IDS, type VariantId, isNoUndoWin, ofKnownGames } from '@spinneret/engine';
  import type { GameOrigin, GameStatus, GameSummary, ReplyOf } from '@spinneret/protocol';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  const { id, mine }: { id: string; mine: boolean } = $props();
  type Listed = ReplyOf<'GET /players/:id/games'>;
  const STATUSES = [
    { value: 'all', label: 'All' },
    { value: 'playing', label: 'Unfinished' },
    { value: 'won', label: 'Won' },
    { value: 'resigned', label: 'Resigned' },
  ] as const;
  const ENDINGS = { playing: 'Unfinished, ', won: '', resigned: 'Resigned, ', expired: 'Out of time, ' };
  const ORIGINS: Partial<Record<GameOrigin, string>> = {
    daily: 'Daily: ',
    race: 'Race: ',
    challenge: 'Challenge: ',
    import: 'Import: ',
  };

  let status = $state<GameStatus | 'all'>('all');
  let variant = $state<VariantId | ''>('');

  function list(after?: string): Promise<Listed> {
    const query = { variant: variant || undefined, status: status === 'all' ? undefined : status, after };
    return api('GET /players/:id/games', { params: { id }, query });
  }

  /** A list that can grow. */
  async function load(): Promise<Listed> {
    const listed = $state(await list());
    return listed;
  }

  async function extend(listed: Listed): Promise<void> {
    const { games, next } = await list(listed.next ?? undefined);
    listed.games.push(...games);
    listed.next = next;
  }
</script>

{#snippet entry(game: GameSummary)}
  {const resume = $derived(mine && game.status === 'playing')}
  <Entry title={(ORIGINS[game.origin] ?? '') + variantName(game.variant)}>
    {ENDINGS[game.status]}{describeResult(game)}
    {#if isNoUndoWin(game)}<NoUndoMark />{/if}
    <br />{formatMoment(game.beganAt)}{game.ranked ? ' · ranked' : ''}
    {#snippet action()}
      <Button kind={resume ? 'primary' : 'secondary'} href="/game/{game.id}">
        {resume ? 'Resume' : game.status === 'playing' ? 'Watch' : 'Replay'}
      </Button>
    {/snippet}
  </Entry>
{/snippet}

<section class="panel stack" aria-label="History">
  <div class="head row">
    <h2>History</h2>
    <select aria-label="Games to list" bind:value={variant}>
      <option value="">Every game</option>
      {#each VARIANT_IDS as option (option)}<option value={option}>{variantName(option)}</option>{/each}
    </select>
  </div>
  <Choice label="Ending" hideLabel options={STATUSES} bind:value={status} />
  <Load {load}>
    {#snippet children(listed)}
      {#if listed.games.length > 0}
        <div role="list">
          {#each ofKnownGames(listed.games) as game (game.id)}{@render entry(game)}{/each}
        </div>
        {#if listed.next}<TaskButton run={() => extend(listed)}>Earlier games</TaskButton>{/if}
      {:else}
        <Empty title={status === 'all' && !variant ? 'No games yet' : 'No such games'}>
          {#if mine}<Button kind="primary" href="/">Play a game</Button>{/if}
        </Empty>
      {/if}
    {/snippet}
  </Load>
</section>

<style>
  section {
    gap: var(--space-3);
  }

  .head {
    justify-content: space-between;
  }
</style>
