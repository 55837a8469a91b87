<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import { isNoUndoWin } from '@spinneret/engine';
  import type { Board, BoardEntry, Measure, RatingBoard } from '@spinneret/protocol';
  import MarkTags from '../../game/rivals/MarkTags.svelte';
  import { formatDuration, formatNumber, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';

  const { board, measure, caption }: { board: Board; measure: Measure | 'rating'; caption: string } = $props();
  const MEDALS = 3;

  /** Whether a row stands for many games, and so has one figure. */
  const counting = $derived(measure !== 'score' && measure !== 'time');
  const figures: (typeof measure)[] = $derived(
    counting ? [measure === 'rating' ? measure : 'wins'] : ['score', 'time'],
  );
  const { own, entries } = $derived(board);
  const ownElsewhere = $derived(entries.some(({ player }) => player.id === own?.player.id) ? null : own);
  const ownAbove = $derived(Boolean(ownElsewhere && ownElsewhere.rank < (entries[0]?.rank ?? 0)));
</script>

{#snippet row(entry: BoardEntry & Partial<RatingBoard['entries'][number]>, apart = false)}
  {const { rank, player, gameId, status, score, undos, sets, turned, duration, hints, marks } = $derived(entry)}
  {const earned = $derived(counting ? !entry.provisional : status === 'won')}
  {const mine = $derived(player.id === own?.player.id)}
  <tr class={{ mine, apart }}>
    <td class="rank">
      <span class={{ medal: rank <= MEDALS && earned, first: rank === 1 }}>{formatNumber(rank)}</span>
    </td>
    <th scope="row">
      <a href="/player/{player.id}"><bdi>{player.name}</bdi></a>
      {#if mine}<span class="small muted whole">{t('board.you')}</span>{/if}
      {#if !counting && isNoUndoWin({ status, undos })}<NoUndoMark {hints} />{/if}
      {#if entry.matches}<span class="short muted">
          {t(earned ? 'board.matches' : 'board.matches.provisional', { matches: entry.matches })}
        </span>
      {:else if status !== 'won'}<span class="short muted">{t('board.notWon', { sets, turned })}</span>{/if}
      <span class="short"><MarkTags hints={counting ? 0 : hints} {marks} /></span>
    </th>
    {#if counting}
      <td class="figure key">{formatNumber(entry.rating ?? entry.wins ?? 0)}</td>
    {:else}
      <td class={['figure', { key: measure === 'score' && status === 'won' }]}>{formatNumber(score)}</td>
      <td class={['figure', { key: measure === 'time' }]}>{formatDuration(duration)}</td>
    {/if}
    <td class="replay">
      {#if entry.mayReplay ?? true}<Button
          kind="quiet"
          icon={CirclePlay}
          href="/game/{gameId}"
          label={t('board.replayOf', { name: player.name })}
        />{/if}
    </td>
  </tr>
{/snippet}

<table>
  <caption class="visually-hidden">{caption}</caption>
  <thead>
    <tr>
      <th class="rank" scope="col">
        <span aria-hidden="true">#</span><span class="visually-hidden">{t('board.rank')}</span>
      </th>
      <th scope="col">{t('board.player')}</th>
      {#each figures as name (name)}<th class="figure" scope="col">{t(`board.measure.${name}`)}</th>{/each}
      <th scope="col"><span class="visually-hidden">{t('board.replay')}</span></th>
    </tr>
  </thead>
  <tbody>
    {#if ownElsewhere && ownAbove}{@render row(ownElsewhere, true)}{/if}
    {#each entries as entry (entry.player.id)}{@render row(entry)}{/each}
    {#if ownElsewhere && !ownAbove}{@render row(ownElsewhere, true)}{/if}
  </tbody>
</table>

<style>
  table {
    font-size: clamp(var(--text-s), 4vw, var(--text-m));
  }

  th,
  td {
    position: relative;
    padding: var(--space-1);
  }

  tbody th {
    width: 100%;
    font-weight: 500;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .rank {
    text-align: center;
  }

  .medal {
    display: inline-grid;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border-radius: 50%;
    background: var(--gold-soft);
    color: var(--gold);
    font-weight: 700;
  }

  .medal.first {
    background: var(--highlight);
    color: var(--on-highlight);
  }

  .figure {
    padding-left: clamp(var(--space-1), 2vw - 0.2rem, var(--space-5));
    color: var(--muted);
    text-align: end;
  }

  .key {
    color: var(--ink);
    font-weight: 700;
  }

  .short {
    display: block;
    font-size: min(var(--text-xs), 3.4vw);
  }

  .replay {
    padding: 0;
    line-height: 0;
  }

  .replay :global(svg) {
    color: var(--accent);
  }

  .mine {
    background: var(--accent-soft);
  }

  .apart {
    border-block: 2px dashed var(--line-strong);
  }
</style>
