<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import type { Snippet } from 'svelte';
  import { formatNumber, ordinal, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { type Rival, describeProgress, describeStatus, withRanks } from './rival.ts';

  interface Props {
    rivals: readonly Rival[];
    /** Offers the replay of each game that has ended. */
    replays?: boolean;
    /** More after each name. */
    badge?: Snippet<[Rival]>;
    /** More at the end of each row. */
    children?: Snippet<[Rival]>;
  }

  const { rivals, replays = false, badge, children }: Props = $props();
</script>

<ol class="plain-list" aria-label={t('rival.places')}>
  {#each withRanks(rivals) as { rival, afterGap } (rival.game.id)}
    {const { game, place } = $derived(rival)}
    <li class={{ 'after-gap': afterGap }}>
      <span class={['place', { first: place === 1 }]}>
        {#if place}{ordinal(place)}{:else if rival.rank && game.status === 'playing'}<span class="muted">
            {formatNumber(rival.rank)}
          </span>{:else}<span aria-hidden="true">…</span>{/if}
      </span>
      <p>
        <strong><bdi>{game.player.name}</bdi></strong>
        {#if rival.you}<span class="muted whole">{t('rival.youMark')}</span>{/if}
        {@render badge?.(rival)}
        <span class="detail small muted">
          {t('rival.detail', { status: describeStatus(rival), progress: describeProgress(game) })}
        </span>
      </p>
      {@render children?.(rival)}
      {#if replays && game.status !== 'playing'}
        <Button icon={CirclePlay} href="/game/{game.id}" label={t('rival.replay', { name: game.player.name })} />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    text-align: start;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2.5rem;
    height: 2.5rem;
    padding-inline: var(--space-1);
    border-radius: 1.25rem;
    background: var(--sunken);
    font: 600 var(--text-s) var(--font-display);
  }

  .first {
    background: var(--highlight);
    color: var(--on-highlight);
  }

  p {
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .detail {
    display: block;
  }

  li.after-gap {
    margin-top: var(--space-3);
    border-top: 3px dotted var(--line-strong);
  }
</style>
