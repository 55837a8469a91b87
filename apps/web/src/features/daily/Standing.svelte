<!-- @component Where the player stands in one daily, in a line. -->
<script lang="ts">
  import { isNoUndoWin } from '@spinneret/engine';
  import { chosenAmong } from '../../game/rivals/among.ts';
  import MarkTags from '../../game/rivals/MarkTags.svelte';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { t } from '../../i18n/index.ts';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import { type Daily, describeRank, setsOf } from './share.ts';

  const { daily }: { daily: Daily } = $props();
  const game = $derived(daily.firstGame);
</script>

{#if !game}
  {t('daily.players', { players: daily.players })}
{:else if game.status === 'playing'}
  {t('daily.begun', setsOf(game))}
{:else}
  {#if daily.rank}<b>{describeRank(daily, chosenAmong())}</b>&nbsp;·{/if}
  {describeResult(game)}
  {#if isNoUndoWin(game)}<NoUndoMark hints={game.hints} />{/if}
  <MarkTags hints={game.hints} marks={game.marks} />
  {#if game.status !== 'won' && daily.mark !== 'tried'}· {t('daily.wonLater')}{/if}
{/if}

<style>
  b {
    color: var(--ink);
  }
</style>
