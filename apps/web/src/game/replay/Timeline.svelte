<!-- @component The slider of a replay, and under it where the game was winnable, lost or unknown. -->
<script lang="ts">
  import type { Verdict } from '@spinneret/solver';
  import { t } from '../../i18n/index.ts';
  import { stretchesOf } from './findings.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback, verdicts = [] }: { playback: Playback; verdicts?: readonly Verdict[] } = $props();
  const nameOf = (verdict: Verdict): string => t(`replay.verdict.${verdict}`);
  const place = $derived({ move: playback.index, last: playback.last });
  const stretches = $derived(stretchesOf(verdicts));
  const verdict = $derived(verdicts[playback.index]);
  const spoken = $derived(
    stretches.map(({ verdict, from, to }) => t('replay.stretch', { from, to, verdict: nameOf(verdict) })).join(' '),
  );
</script>

<div class="timeline">
  <input
    type="range"
    min="0"
    max={playback.last}
    value={playback.index}
    aria-label={t('replay.slider')}
    aria-valuetext={verdict
      ? t('replay.place.judged', { ...place, verdict: nameOf(verdict) })
      : t('replay.place', place)}
    oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
  />
  <div class="verdicts" role={spoken ? 'img' : undefined} aria-label={spoken || undefined}>
    {#each stretches as { verdict, from, to } (from)}
      <!-- A stretch runs half a move past each end, so that the slider's thumb is always over the right colour. -->
      {const reach = $derived(Math.min(to + 0.5, playback.last) - Math.max(from - 0.5, 0))}
      <span class={verdict} style:flex-grow={2 * reach || 1} title={nameOf(verdict)}></span>
    {/each}
  </div>
</div>

<style>
  input {
    display: block;
    width: 100%;
    height: 1.75rem;
    margin: 0;
    cursor: pointer;
  }

  .verdicts {
    display: flex;
    height: 0.5rem;
    margin-inline: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
  }

  span {
    flex-basis: 0;
    min-width: 3px;
  }

  .winnable {
    background: var(--winnable);
  }

  /* Patterns, for those who cannot tell the colours apart. */
  .lost {
    background: repeating-linear-gradient(135deg, var(--lost) 0 4px, #7c221c 4px 7px);
  }

  .unknown {
    background: repeating-linear-gradient(90deg, var(--line-strong) 0 2px, var(--sunken) 2px 5px);
  }
</style>
