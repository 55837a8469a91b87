<!-- @component One card with both its sides. Whoever draws it decides where it lies. -->
<script lang="ts">
  import type { Card } from '@spinneret/engine';
  import type { Attachment } from 'svelte/attachments';
  import CardFace from './CardFace.svelte';

  interface Props {
    face: Card | null;
    up?: boolean;
    small?: boolean;
    dimmed?: boolean;
    lit?: boolean;
    buried?: boolean;
    veiled?: boolean;
    /** Draws only its top strip. */
    cropped?: boolean;
    indexScale?: number;
    /** Shows it turning to the side that is `up`. */
    turning?: boolean;
    /** Takes charge of its element. */
    direct?: Attachment<HTMLElement>;
  }

  const { face, up = true, small, dimmed, lit, buried, veiled, cropped, indexScale, turning, direct }: Props = $props();
</script>

<div
  class={['card', { up, dimmed, lit, buried, veiled, cropped, turning, squeezed: (indexScale ?? 1) < 1 }]}
  {@attach direct}
>
  <div class="front" style:--index-scale={indexScale}>
    {#if face}<CardFace card={face} {small} />{/if}
  </div>
  <div class="back"></div>
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: 1em;
    height: var(--card-height);
    contain: size layout;
    forced-color-adjust: none;
  }

  .front,
  .back {
    position: absolute;
    inset: 0;
    border-radius: var(--card-radius);
    box-shadow:
      0 0 0 0.5px #0007,
      0 -0.5px 0.035em #0005;
  }

  .front {
    background: var(--paper);
  }

  .back {
    --edge: max(1px, 0.03em);
    border: var(--edge) solid #ece7d8;
    background: url('./back.svg') top / auto calc(var(--card-height) - 2 * var(--edge)) var(--back);
  }

  .cropped > div {
    height: calc(var(--lip) + 2 * var(--card-radius));
  }

  .cropped :global(:is(.pips, .figure)) {
    display: none;
  }

  .up:not(.turning) .back,
  .card:not(.up, .turning) .front,
  .buried {
    display: none;
  }

  /* One side narrows to an edge, and then the other widens from it. */
  .turning .front,
  .turning.up .back {
    opacity: 0;
    animation: narrow 180ms linear;
  }

  .turning .back,
  .turning.up .front {
    opacity: 1;
    animation: widen 180ms linear;
  }

  @keyframes narrow {
    from {
      opacity: 1;
      transform: scaleX(1);
    }

    50%,
    to {
      opacity: 1;
      transform: scaleX(0);
    }
  }

  @keyframes widen {
    from,
    50% {
      transform: scaleX(0);
    }
  }

  .veiled {
    opacity: 0;
  }

  .dimmed .front {
    --figure-opacity: 0.8;
    --diamonds: var(--diamonds-dimmed);
    background: var(--paper-dimmed);
  }

  .dimmed .back {
    filter: brightness(0.6) saturate(0.5);
  }

  .lit .front {
    background: var(--paper-lit);
    box-shadow:
      0 0 0 max(2px, 0.028em) var(--highlight-strong),
      0 0.03em 0.12em #0008;
  }

  /* A ring all round would hide the foot of the rank beneath. */
  .lit.squeezed .front {
    box-shadow:
      0 0 0 0.5px #0007,
      0 2px 0 2px var(--highlight-strong);
  }
</style>
