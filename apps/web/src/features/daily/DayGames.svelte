<!-- @component A day's games, the player's favourite first. -->
<script lang="ts">
  import { type VariantId, ofKnownGames } from '@spinneret/engine';
  import { variantLine, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Emblem from '../../ui/Emblem.svelte';
  import DailyShare from './DailyShare.svelte';
  import Feature from './Feature.svelte';
  import PlayDaily from './PlayDaily.svelte';
  import type { Daily } from './share.ts';
  import Standing from './Standing.svelte';

  interface Props {
    date: string;
    open: boolean;
    dailies: readonly Daily[];
    favourite: VariantId;
    streak: number;
  }

  const { date, open, dailies, favourite, streak }: Props = $props();
  const listed = $derived(ofKnownGames(dailies));
  const first = $derived(listed.find(({ variant }) => variant === favourite) ?? listed[0]);
  const others = $derived(listed.filter((daily) => daily !== first));
  const kicker = $derived.by(() => {
    if (!open) return 'A past day, unranked';
    if (streak === 0) return 'Win one to start a streak';
    return dailies.some(({ mark }) => mark?.startsWith('won'))
      ? `${streak}-day streak`
      : `Keep your ${streak}-day streak`;
  });
</script>

{#if first}
  {const ended = $derived(first.firstGame?.status === 'playing' ? null : first.firstGame)}
  <Feature variant={first.variant} {kicker} title={variantName(first.variant)}>
    {#if first.firstGame}<Standing daily={first} />{:else}{variantLine(first.variant)}{/if}
    {#snippet actions()}
      {#if !ended || first.unfinishedGame}<PlayDaily {date} daily={first} primary />{/if}
      <Button kind={ended && !first.unfinishedGame ? 'primary' : 'secondary'} href="/daily/{date}/{first.variant}">
        {ended ? 'Results' : 'Board'}
      </Button>
      {#if ended}<DailyShare {date} daily={first} game={ended} />{/if}
    {/snippet}
  </Feature>
{/if}

<ul class="panel" aria-label="The other games">
  {#each others as daily (daily.variant)}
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
        <Button {href} aria-label="Results: {name}">Results</Button>
      {:else}
        <PlayDaily {date} {daily} />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0 var(--space-3);
    list-style: none;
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

  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
