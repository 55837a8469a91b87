<!-- @component The frame of every page but the table: navigation, a title and a column of content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Brand from './Brand.svelte';
  import Head from './Head.svelte';
  import Navigation from './Navigation.svelte';
  import Notices from './Notices.svelte';
  import Outage from './Outage.svelte';

  interface Props {
    title: string;
    /** For search engines and link previews. */
    description?: string;
    /** A line under the title. */
    lead?: string;
    hideTitle?: boolean;
    width?: 'narrow' | 'normal' | 'wide';
    /** Buttons beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, description, lead, hideTitle = false, width = 'normal', actions, children }: Props = $props();
  const roomy = new MediaQuery('min-width: 46rem');
</script>

<Head {title} {description} />

<div class="page">
  <header class="on-felt">
    <Brand />
    <Navigation shape={roomy.current ? 'bar' : 'sections'} />
  </header>

  <main class="stack {width}" tabindex="-1">
    {#if roomy.current}<Navigation shape="sections" />{/if}
    <div class={['heading row', hideTitle && 'visually-hidden']}>
      <div>
        <h1>{title}</h1>
        {#if lead}<p class="muted">{lead}</p>{/if}
      </div>
      {#if actions}<div class="row">{@render actions()}</div>{/if}
    </div>
    <Outage />
    {@render children()}
  </main>

  <div class="bottom">
    <Notices />
    {#if !roomy.current}<div class="tabs on-felt"><Navigation shape="tabs" /></div>{/if}
  </div>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: var(--screen-height);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    height: 3rem;
    padding: 0 max(var(--space-3), env(safe-area-inset-left));
    background: var(--bar);
  }

  header > :global(.sections) {
    margin-inline-start: auto;
  }

  main > :global(nav.sections) {
    max-width: none;
    margin-top: calc(-1 * var(--space-4));
    border-bottom: 1px solid var(--line);
  }

  main {
    flex: 1;
    width: 100%;
    max-width: 60rem;
    margin: 0 auto;
    padding: clamp(var(--space-4), 4vw, var(--space-6)) var(--space-4) var(--space-6);
  }

  .narrow {
    max-width: 42rem;
  }

  .wide {
    max-width: 100rem;
  }

  .heading {
    justify-content: space-between;
  }

  .heading p {
    margin-top: var(--space-1);
  }

  /* It keeps its own room at the page's end, so everything can be scrolled clear of it. */
  .bottom {
    position: sticky;
    bottom: 0;
    z-index: 5;
  }

  .tabs {
    padding: 0 var(--space-1) env(safe-area-inset-bottom);
    background: var(--bar);
  }

  /* A phone on its side has no height to spare. */
  @media (max-height: 32rem) {
    main {
      padding-top: var(--space-3);
    }

    main > :global(nav.sections) {
      margin-top: calc(-1 * var(--space-3));
    }

    h1 {
      font-size: var(--text-xl);
    }
  }

  :global(html) {
    scroll-padding-bottom: 4.5rem;
  }
</style>
