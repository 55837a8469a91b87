<!-- @component One game to play, large, on the felt. -->
<script lang="ts">
  import type { VariantId } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import Emblem from './Emblem.svelte';
  import { markNarrow } from './narrow.ts';

  interface Props {
    variant: VariantId;
    /** A few words above the title. */
    kicker: string;
    title: string;
    children: Snippet;
    actions: Snippet;
  }

  const { variant, kicker, title, children, actions }: Props = $props();
</script>

<section class="felt on-felt" {@attach markNarrow({ narrow: 17 })}>
  <div class="words">
    <p class="kicker">{kicker}</p>
    <h2>{title}</h2>
    <p class="muted">{@render children()}</p>
  </div>
  <div class="emblem"><Emblem {variant} /></div>
  <div class="actions row">{@render actions()}</div>
</section>

<style>
  section {
    --gold: var(--highlight);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-4) var(--space-2);
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
  }

  .words {
    display: grid;
    gap: var(--space-1);
  }

  .kicker {
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  h2 {
    font-size: var(--text-xl);
  }

  .emblem {
    font-size: clamp(1.4rem, 5vw, 2.2rem);
  }

  /* In large print the words need all of a phone's width. */
  section:global([data-narrow]) .emblem {
    display: none;
  }

  .actions {
    grid-column: 1 / -1;
  }

  @media (max-width: 26rem) {
    .actions > :global(*) {
      flex-grow: 1;
    }
  }

  .actions :global(.primary:not(.square)) {
    min-width: 7rem;
  }
</style>
