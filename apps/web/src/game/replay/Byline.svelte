<!-- @component Whose game a replay is, and how it ended. -->
<script lang="ts">
  import { isNoUndoWin } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { formatDuration } from '../../i18n/index.ts';

  const { details }: { details: GameSummary } = $props();
  const ENDINGS = { playing: 'is playing', won: 'won', resigned: 'resigned', expired: 'ran out of time' };
  const won = $derived(details.status === 'won');
</script>

<p>
  <a href="/player/{details.player.id}"><bdi>{details.player.name}</bdi></a>
  {ENDINGS[details.status]}
  with {details.score}
  {#if won}in {formatDuration(details.duration)}{isNoUndoWin(details) ? ', without undo' : ''}{/if}
</p>

<style>
  a {
    color: inherit;
    font-weight: 600;
  }
</style>
