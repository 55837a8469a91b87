<!-- @component Where the player stands in one daily, in a line. -->
<script lang="ts">
  import { isNoUndoWin } from '@spinneret/engine';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { plural } from '../../ui/format.ts';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import { type Daily, describeRank } from './share.ts';

  const { daily }: { daily: Daily } = $props();
  const game = $derived(daily.firstGame);
</script>

{#if !game}
  {daily.players > 0 ? `${plural(daily.players, 'player')} on the board` : 'Not played yet'}
{:else if game.status === 'playing'}
  Begun, {describeResult(game)}
{:else}
  {#if daily.rank}<b>{describeRank(daily)}</b> ·{/if}
  {describeResult(game)}
  {#if isNoUndoWin(game)}<NoUndoMark />{/if}

  {#if game.status !== 'won' && daily.mark !== 'tried'}· won later{/if}
{/if}

<style>
  b {
    color: var(--ink);
    white-space: nowrap;
  }
</style>
