<script lang="ts">
  import { t } from '../i18n/index.ts';
  import { route } from '../platform/router.svelte.ts';
  import { fitLabels } from './fit.ts';
  import { type Link, PLACES, type Place, badges, placeOf } from './places.ts';

  /** `bar` is a line of the five places, `tabs` has each under its icon, and `sections` has the pages of this place. */
  const { shape }: { shape: 'bar' | 'tabs' | 'sections' } = $props();

  const place = $derived(placeOf(route.path));
  const links = $derived<(Link & Partial<Place>)[]>(shape === 'sections' ? (place?.sections ?? []) : PLACES);
  const current = $derived(shape === 'sections' ? route.path : place?.href);
</script>

{#if links.length > 0}
  <nav class={shape} aria-label={t(shape === 'sections' && place ? place.name : 'ui.site')} {@attach fitLabels}>
    {#each links as { name, href, icon: Icon } (name)}
      <a {href} title={badges.get(name)} aria-current={href === current ? 'page' : undefined}>
        {#if shape === 'tabs'}<Icon size={22} aria-hidden="true" />{/if}
        {t(name)}
        {#if badges.has(name)}<span class="badge"></span>{/if}
      </a>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
  }

  a {
    position: relative;
    display: grid;
    place-items: center;
    align-content: center;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -3px;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current] {
    color: var(--accent);
  }

  /* The brand's icon keeps its room. */
  .bar,
  .sections {
    flex: none;
    max-width: calc(100% - 32px - var(--space-4));
  }

  .sections a[aria-current] {
    border-radius: 0;
    box-shadow: inset 0 -3px var(--accent);
  }

  .badge {
    position: absolute;
    top: 0.4rem;
    right: 0;
    width: 0.5rem;
    height: 0.5rem;
    border: 0.25rem solid var(--accent);
    border-radius: 50%;
  }

  .tabs .badge {
    right: calc(50% - 20px);
  }

  .bar a,
  .sections a {
    min-height: var(--target);
    padding: 0 clamp(0.375rem, 0.9vw, var(--space-3));
    font-size: calc(var(--text-s) * var(--fit, 1));
  }

  .tabs a {
    flex: 1;
    gap: 2px;
    min-height: 3.5rem;
    padding-inline: var(--space-1);
    font-size: calc(var(--text-xs) * var(--fit, 1));
  }

  @media (max-height: 32rem) and (min-width: 40rem) {
    .tabs a {
      grid-auto-flow: column;
      justify-content: center;
      gap: var(--space-1);
      min-height: 2.25rem;
    }

    .tabs .badge {
      position: static;
    }
  }
</style>
