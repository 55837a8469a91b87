<!-- @component Whose game a replay is, and how it ended. -->
<script lang="ts">
  import { isNoUndoWin } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { importKindOf } from '@spinneret/protocol/constants';
  import { formatDuration } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';

  const { details }: { details: GameSummary } = $props();
  const { status, score, duration } = $derived(details);
  const values = $derived({ name: details.player.name, status, score, time: formatDuration(duration) });
  const won = $derived(isNoUndoWin(details) ? 'wonInNoUndo' : 'wonIn');
  const ending = $derived(importKindOf(details) ?? (status === 'won' ? won : status));
</script>

<p>
  <Sentence key={`replay.byline.${ending}`} {values}>
    {#snippet player(name)}<a href={details.player.madeUp ? undefined : `/player/${details.player.id}`}>
        <bdi>{name}</bdi>
      </a>{/snippet}
  </Sentence>
</p>

<style>
  a {
    color: inherit;
    font-weight: 600;
  }
</style>
