<!-- @component Someone else's game as it is played: the table, or only its progress while the cards are secret. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { VARIANTS } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { plural } from '../../ui/format.ts';
  import { announce } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import { describeChange } from '../input/speech.ts';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import Figures from './Figures.svelte';
  import GameView from './GameView.svelte';
  import Screen from './Screen.svelte';

  const { dealer, details }: { dealer: Dealer; details: GameSummary } = $props();
  const DOING = { playing: 'is playing', won: 'won', resigned: 'resigned', expired: 'ran out of time' };

  const variant = $derived(VARIANTS[details.variant]);
  const game = $derived($dealer.game);
  const { sets, hidden, dealsLeft } = $derived(details.progress);
  const progress = $derived(
    `${sets} of ${variant.suits.length} sets, ${plural(hidden, 'card')} face down, ${plural(dealsLeft, 'deal')} left.`,
  );
  let spoken: typeof game = null;

  $effect(() => {
    const text = spoken && game && describeChange(spoken, game);
    spoken = game;
    if (text) announce(text);
  });
</script>

<Screen title={variantName(variant.id)}>
  {#snippet status()}<Figures score={details.score} watchers={$dealer.watchers} />{/snippet}
  {#snippet above()}
    <div class="who row">
      <p role="status">
        {#if details.status === 'playing'}<span class="live">Live</span>{/if}
        <a href="/player/{details.player.id}"><bdi>{details.player.name}</bdi></a>
        {DOING[details.status]}
      </p>
      {#if game && details.status !== 'playing'}<Button href="{dealer.path}?replay">Replay</Button>{/if}
    </div>
    <ConnectionNotice {dealer} />
  {/snippet}
  {#if game}
    <div class="cards" data-seq={game.seq}>
      <GameView {game} />
    </div>
  {:else}
    <div class="cards secret on-felt">
      <Empty icon={EyeOff} title="These cards are secret" text={progress}>
        {#if details.origin === 'daily'}<Button kind="primary" href="/daily">Play the daily to see them</Button>{/if}
      </Empty>
    </div>
  {/if}
</Screen>

<style>
  .who {
    --target: 2.25rem;
    justify-content: center;
    padding: var(--space-1) var(--space-3);
    background: #0003;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    font-weight: 600;
  }

  .live {
    margin-right: var(--space-1);
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .cards {
    height: 100%;
  }

  .secret {
    display: grid;
  }
</style>
