<!-- @component A day's games, the player's own first. Those that they have not tried are folded away. -->
<script lang="ts">
  import { type VariantId, ofKnownGames } from '@spinneret/engine';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Emblem from '../../ui/Emblem.svelte';
  import FeaturedGame from '../../ui/FeaturedGame.svelte';
  import Fold from '../../ui/Fold.svelte';
  import { markNarrow } from '../../ui/narrow.ts';
  import DailyShare from './DailyShare.svelte';
  import PlayDaily from './PlayDaily.svelte';
  import type { Daily } from './share.ts';
  import Standing from './Standing.svelte';

  interface Props {
    date: string;
    dailies: readonly Daily[];
    favourite: VariantId;
    kicker: string;
  }

  const { date, dailies, favourite, kicker }: Props = $props();
  const listed = $derived(ofKnownGames(dailies));
  const first = $derived(listed.find(({ variant }) => variant === favourite) ?? listed.find(isTried) ?? listed[0]);
  const others = $derived(listed.filter((daily) => daily !== first));
  const tried = $derived(others.filter(isTried));
  const untried = $derived(others.filter((daily) => !isTried(daily)));

  function isTried({ firstGame }: Daily): boolean {
    return Boolean(firstGame);
  }
</script>

{#if first}
  {const ended = $derived(first.firstGame?.status === 'playing' ? null : first.firstGame)}
  <FeaturedGame variant={first.variant} {kicker} title={variantName(first.variant)}>
    {#if first.firstGame}<Standing daily={first} />{:else}{variantLine(first.variant)}{/if}
    {#snippet actions()}
      {#if !ended || first.unfinishedGame}<PlayDaily {date} daily={first} primary />{/if}
      <Button kind={ended && !first.unfinishedGame ? 'primary' : 'secondary'} href="/daily/{date}/{first.variant}">
        {t(ended ? 'daily.results' : 'daily.board')}
      </Button>
      {#if ended}<DailyShare {date} daily={first} game={ended} />{/if}
    {/snippet}
  </FeaturedGame>
{/if}

{#if tried.length > 0}{@render list(tried)}{/if}
{#if untried.length > 0}
  <Fold summary={t('daily.otherGames')}>{@render list(untried)}</Fold>
{/if}

{#snippet list(games: Daily[])}
  <ul class="panel plain-list" {@attach markNarrow({ narrow: 17.5 })}>
    {#each games as daily (daily.variant)}
      {const name = $derived(variantName(daily.variant))}
      {const href = $derived(`/daily/${date}/${daily.variant}`)}
      <li>
        <Emblem variant={daily.variant} />
        <div>
          <a {href}>{name}</a>
          <p class="small muted">
            <Standing {daily} />
          </p>
        </div>
        {#if daily.firstGame && !daily.unfinishedGame}
          <Button {href} aria-label={t('daily.resultsOf', { name })}>{t('daily.results')}</Button>
        {:else}
          <PlayDaily {date} {daily} />
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<style>
  ul {
    padding: 0 var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: clamp(var(--space-2), 2vw, var(--space-4));
    padding-block: var(--space-3);
    line-height: 1.3;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > :global(:first-child) {
    font-size: 0.85rem;
  }

  /* In large print a name needs the emblem's room. */
  ul:global([data-narrow]) li {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  ul:global([data-narrow]) li > :global(:first-child) {
    display: none;
  }

  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
