<!-- @component An ended game beside the ghost that it was played against. -->
<script lang="ts">
  import type { Challenge, GameSummary } from '@spinneret/protocol';
  import type { Label } from '@spinneret/words';
  import ProgressChart from '../../game/rivals/ProgressChart.svelte';
  import { describeStatus, setsToWin } from '../../game/rivals/rival.ts';
  import { formatDuration, formatNumber, t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import { loadGhost } from './ghost.ts';
  import { isTimed, outcomeOf } from './verdict.ts';

  const { attempt, challenge }: { attempt: GameSummary; challenge: Challenge } = $props();
  const { ghost } = $derived(challenge);
  const ROWS: [Label, (game: GameSummary) => string][] = [
    ['challenge.row.result', (game) => describeStatus({ game, time: null })],
    ['challenge.row.time', (game) => (isTimed(game) ? formatDuration(game.duration) : t('challenge.notTimed'))],
    ['challenge.row.sets', ({ progress }) => formatNumber(progress.sets)],
    ['challenge.row.turned', ({ progress }) => formatNumber(progress.turned)],
    ['challenge.row.score', ({ score }) => formatNumber(score)],
    ['challenge.row.undos', ({ undos }) => formatNumber(undos)],
  ];

  // Ids, so that a fresh copy of the challenge does not fetch the logs again.
  const attemptId = $derived(attempt.id);
  const ghostId = $derived(ghost.id);

  function nameOf({ id, player }: GameSummary): string {
    return id === ghostId && player.id === attempt.player.id ? t('challenge.theGhost') : player.name;
  }
</script>

<section class="panel stack">
  <h2>{outcomeOf(attempt, challenge, session.me?.id)}</h2>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each [attempt, ghost] as game (game.id)}<th scope="col"><bdi>{nameOf(game)}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ROWS as [label, valueOf] (label)}
        <tr><th scope="row">{t(label)}</th><td>{valueOf(attempt)}</td><td>{valueOf(ghost)}</td></tr>
      {/each}
    </tbody>
  </table>
  <Load load={() => Promise.all([attemptId, ghostId].map(loadGhost))}>
    {#snippet children(both)}
      {const seen = $derived(both.filter(({ timeline }) => timeline.length > 0))}
      <ProgressChart
        lines={seen.map(({ game, timeline }) => ({ name: nameOf(game), timeline }))}
        allSets={setsToWin(ghost)}
      />
    {/snippet}
  </Load>
</section>

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  tbody th {
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
  }

  thead th {
    color: var(--ink);
  }
</style>
