<!-- @component Live tables side by side, any one of them enlarged. -->
<script lang="ts">
  import type { GameSummary } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import Tile from './Tile.svelte';

  interface Props {
    games: readonly GameSummary[];
    /** The id of the enlarged game, or null for tables of one size. */
    enlarged: string | null;
    hrefOf?: (game: GameSummary) => string;
    note: (game: GameSummary) => string;
  }

  let { games, enlarged = $bindable(), hrefOf = ({ id }) => `/game/${id}`, note }: Props = $props();
  let list: HTMLElement;

  function toggle(id: string): void {
    enlarged = enlarged === id ? null : id;
    if (enlarged && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
</script>

<ul
  bind:this={list}
  class={['plain-list', { featuring: enlarged && games.length > 1, many: games.length > 3, crowd: games.length > 5 }]}
  aria-label={t('rival.tables')}
>
  {#each games as game (game.id)}
    <Tile summary={game} href={hrefOf(game)} {note} enlarged={game.id === enlarged} ontoggle={() => toggle(game.id)} />
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-3);
    scroll-margin-top: var(--space-3);
  }

  .featuring {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  /* The tables keep their order in the document, so the focus stays where it is. */
  .featuring > :global(.enlarged) {
    grid-area: 1 / 1 / span 1 / span 2;
  }

  @media (max-width: 34rem) {
    ul > :global(.enlarged) {
      --shape: 1.15;
    }

    .featuring.many {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: var(--space-2);
    }

    .featuring.many > :global(.enlarged) {
      grid-column-end: span 3;
    }
  }

  @media (min-width: 46rem) {
    .featuring {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    .featuring > :global(.enlarged) {
      grid-area: 1 / 1 / span 2 / span 3;
    }

    .featuring.many {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }

    .featuring.crowd {
      grid-template-columns: repeat(7, minmax(0, 1fr));
    }

    .featuring.crowd > :global(.enlarged) {
      grid-area: 1 / 1 / span 3 / span 4;
    }
  }
</style>
