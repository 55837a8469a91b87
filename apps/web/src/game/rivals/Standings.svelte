<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import type { Snippet } from 'svelte';
  import { ordinal, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { type Rival, describeProgress, describeStatus, inOrder } from './rival.ts';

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
  {#each inOrder(rivals) as rival (rival.game.id)}
    {const { game, place } = $derived(rival)}
    <li>
      <span class={['place', { first: place === 1 }]}>
        {#if place}{ordinal(place)}{:else}<span aria-hidden="true">…</span>{/if}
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
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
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
</style>
