<!-- @component How far a game has come. It is a picture only, so the figures must stand beside it. -->
<script lang="ts">
  import type { GameSummary } from '@spinneret/protocol';
  import { percentDone, setsToWin } from './rival.ts';

  const { game }: { game: GameSummary } = $props();
</script>

<span class="track"><span style:width="{percentDone(game.progress, setsToWin(game))}%"></span></span>

<style>
  span {
    display: block;
    height: 4px;
    border-radius: 2px;
  }

  .track {
    background: var(--line);
  }

  .track > span {
    background: var(--tone, var(--accent));
    transition: width 400ms;
  }
</style>
