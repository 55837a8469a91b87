<!-- @component The frame of a table that fills the window: a slim bar above, and controls under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import Brand from '../../ui/Brand.svelte';
  import { fitLabels } from '../../ui/fit.ts';
  import Head from '../../ui/Head.svelte';
  import Navigation from '../../ui/Navigation.svelte';
  import Notices from '../../ui/Notices.svelte';
  import { settings } from '../settings/settings.svelte.ts';
  import { roomy } from './roomy.ts';

  interface Props {
    title: string;
    /** Figures at the end of the top bar. */
    status?: Snippet;
    /** Between the top bar and the cards. */
    above?: Snippet;
    /** Fills the felt. */
    children: Snippet;
    /** `Control` buttons. Without them, a small screen has the site's navigation here. */
    controls?: Snippet;
  }

  const { title, status, above, children, controls }: Props = $props();

  // A drag must not pull the page into a reload.
  $effect(() => {
    const { style } = document.documentElement;
    style.overscrollBehavior = 'none';
    return () => style.removeProperty('overscroll-behavior');
  });
</script>

<Head {title} />

<div class={['screen', { left: settings.leftHanded, railed: controls }]}>
  <header class="on-felt">
    {#if roomy.current}<Brand /><Navigation shape="bar" />{/if}
    <h1>{title}</h1>
    {#if status}<div class="status">{@render status()}</div>{/if}
  </header>
  <main class="felt" tabindex="-1">
    <div class="above on-felt"><Notices />{@render above?.()}</div>
    <div class="cards">{@render children()}</div>
  </main>
  {#if controls}
    <section class="controls on-felt" aria-label={t('play.controls')} {@attach fitLabels}>{@render controls()}</section>
  {:else if !roomy.current}
    <div class="tabs on-felt"><Navigation shape="tabs" /></div>
  {/if}
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'head' auto 'main' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    background: var(--bar);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-area: head;
    align-items: center;
    gap: 0 var(--space-3);
    min-height: 2.25rem;
    padding: 0 var(--space-3);
  }

  /* A long title takes two lines of the same bar. Where the figures leave it too little room, they go below. */
  h1 {
    flex: 999 1 6.5em;
    padding-block: 0.15em;
    font-size: var(--text-m);
    line-height: 1.12;
  }

  .status {
    display: flex;
    flex-grow: 1;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-width: 0;
    white-space: nowrap;
  }

  main {
    display: grid;
    grid-area: main;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .cards {
    position: relative;
  }

  .controls {
    display: flex;
    grid-area: controls;
    height: var(--control-bar);
    padding: var(--space-1);
  }

  .left .controls {
    --mirrored: 1;
    flex-direction: row-reverse;
  }

  @media (min-width: 62rem) and (min-height: 32.01rem) {
    header {
      column-gap: var(--space-4);
      min-height: 3rem;
    }

    h1 {
      text-align: end;
    }
  }

  /* A phone on its side has no height to spare. */
  @media (max-height: 32rem) and (orientation: landscape) {
    .railed {
      grid-template: 'head controls' auto 'main controls' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    .railed.left {
      grid-template: 'controls head' auto 'controls main' minmax(0, 1fr) / auto minmax(0, 1fr);
    }

    header {
      min-height: 1.75rem;
    }

    .controls,
    .left .controls {
      --mirrored: 0;
      flex-direction: column;
      width: calc(var(--control-bar) + 0.5rem);
      height: auto;
    }
  }
</style>
