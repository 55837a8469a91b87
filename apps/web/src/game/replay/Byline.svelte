<!-- @component Whose game a replay is, and how it ended. -->
<script lang="ts">
  import { isNoUndoWin } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { formatDuration } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';

  const { details }: { details: GameSummary } = $props();
  const values = $derived({ name: details.player.name, score: details.score, time: formatDuration(details.duration) });
  const ending = $derived.by(() => {
    if (details.status !== 'won') return details.status;
    // An import's moves all arrive at once, so it has no time to tell.
    if (!traitsOf(details).playedHere) return isNoUndoWin(details) ? 'wonNoUndo' : 'won';
    return isNoUndoWin(details) ? 'wonInNoUndo' : 'wonIn';
  });
</script>

<p>
  <Sentence key={`replay.byline.${ending}`} {values}>
    {#snippet player(name)}<a href="/player/{details.player.id}"><bdi>{name}</bdi></a>{/snippet}
  </Sentence>
</p>

<style>
  a {
    color: inherit;
    font-weight: 600;
  }
</style>
