<!-- @component The chance to win, move by move. It is also the replay's slider. -->
<script lang="ts">
  import type { FairReview } from '@spinneret/solver';
  import { formatPercent, t } from '../../i18n/index.ts';
  import { HEIGHT, graphOf, moveUnder } from './graph.ts';
  import { describePlace } from './review-words.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback, review }: { playback: Playback; review: FairReview | undefined } = $props();
  /** How near to a mistake a tap must fall, in pixels. */
  const REACH = 14;

  let pressedAt: number | undefined;
  const graph = $derived(review && graphOf(review));
  const moves = $derived(Math.max(1, playback.last));
  const leftOf = (move: number): string => `${(100 * move) / moves}%`;

  // The slider underneath serves keys and screen readers. A tap on its track would do nothing on an iPhone.
  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (pressedAt === undefined) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const tap = Math.abs(event.clientX - pressedAt) < REACH / 2;
    const marks = tap ? (review?.mistakes.map(({ action }) => action) ?? []) : [];
    playback.seek(moveUnder(((event.clientX - left) / width) * moves, marks, (REACH / width) * moves));
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    point(event);
  }
</script>

<div
  class="graph"
  role="presentation"
  data-testid="graph"
  data-reviewed={review?.done}
  onpointerdown={press}
  onpointermove={point}
  onlostpointercapture={() => (pressedAt = undefined)}
>
  {#if review && graph}
    <span class="top" aria-hidden="true">{formatPercent(graph.top)}</span>
    <span class="bottom" aria-hidden="true">{formatPercent(0)}</span>
    <svg viewBox="0 0 {moves} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d="{graph.line}V{HEIGHT}H0Z" />
      <path class="luck" d={graph.line} />
      <path class="choices" d={graph.drops} />
    </svg>
    {#each review.mistakes as { action } (action)}
      {const height = $derived(graph.yOf(review.chances[action] ?? 0))}
      <i data-testid="mistake-mark" style:left={leftOf(action)} style:top="{height}%"></i>
    {/each}
  {/if}
  <span class="cursor" style:left={leftOf(playback.index)}></span>
  <input
    type="range"
    min="0"
    max={playback.last}
    value={playback.index}
    aria-label={t('replay.slider')}
    aria-valuetext={describePlace(playback, review)}
    oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
  />
  <span class="focus-ring"></span>
</div>

<style>
  .graph {
    position: relative;
    height: var(--picture);
    margin-inline: 2.75rem var(--space-1);
    border-radius: 2px;
    background: #0004;
    cursor: pointer;
    touch-action: pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
  }

  :focus-visible + .focus-ring {
    inset: 0;
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  .graph > * {
    position: absolute;
    pointer-events: none;
  }

  svg,
  input {
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  /* In a game of few moves the drawing is stretched so far that a line's soft ends would cross the page. */
  svg {
    clip-path: inset(-2px);
  }

  input {
    opacity: 0;
  }

  path {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: var(--luck);
    opacity: 0.18;
  }

  .luck {
    stroke: var(--luck);
    stroke-width: 1.5;
  }

  .choices {
    stroke: var(--lost);
    stroke-width: 4;
  }

  .top,
  .bottom {
    right: calc(100% + 0.4rem);
    color: var(--muted);
    font-size: var(--text-xs);
    line-height: 1;
    white-space: nowrap;
  }

  .bottom {
    bottom: 0;
  }

  i {
    width: 0.75rem;
    height: 0.75rem;
    border: 2px solid var(--bar);
    border-radius: 50%;
    background: var(--lost);
    transform: translate(-50%, -50%);
  }

  .cursor {
    inset-block: -2px;
    border-left: 2px solid var(--highlight);
    transform: translate(-50%);
  }

  .cursor::after {
    position: absolute;
    bottom: -3px;
    left: -1px;
    border: 0.4rem solid #0000;
    border-bottom-color: var(--highlight);
    content: '';
    transform: translate(-50%);
  }
</style>
