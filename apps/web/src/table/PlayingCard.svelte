<!-- @component One card with both its sides. Whoever draws it decides where it lies. -->
<script lang="ts">
  import type { Card } from '@spinneret/engine';
  import type { HTMLAttributes } from 'svelte/elements';
  import CardFace from './CardFace.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    face: Card | null;
    up?: boolean;
    small?: boolean;
    dimmed?: boolean;
    lit?: boolean;
    buried?: boolean;
    veiled?: boolean;
    indexScale?: number;
  }

  const { face, up = true, small, dimmed, lit, buried, veiled, indexScale, ...rest }: Props = $props();
</script>

<div class={['card', { up, dimmed, lit, buried, veiled }]} data-face={up ? face : undefined} {...rest}>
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
    border: max(1px, 0.03em) solid #ece7d8;
    background: url('./back.svg') center / cover var(--back);
  }

  /* The side that lies underneath is drawn only while the card turns over. */
  .up .back,
  .card:not(.up) .front {
    display: none;
  }

  .up .back {
    opacity: 0;
  }

  .card:global([data-turning]) > div:is(.front, .back) {
    display: block;
  }

  /* Once it has landed under its pile, a card need not be drawn. */
  .buried {
    visibility: hidden;
    transition: visibility 0s 1s;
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
</style>
