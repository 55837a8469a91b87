<!-- @component A recent win, or a game of the bot's, that plays by itself, so that there is always something to watch. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { type SeenLog, VARIANTS, replaySeen } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import GameView from '../../game/play/GameView.svelte';
  import { Playback } from '../../game/replay/playback.svelte.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import Button from '../../ui/Button.svelte';

  const { details, log }: { details: GameSummary; log: SeenLog } = $props();
  const playback = untrack(() => new Playback(replaySeen(VARIANTS[details.variant], log)));
  const game = $derived(playback.game);
  const kind = $derived(traitsOf(details).byPerson ? 'rerun' : 'bot');

  if (!prefersReducedMotion.current) playback.toggle();
  $effect(() => playback.schedule());
</script>

<section class="on-felt" aria-label={t(`watch.${kind}`)} data-seq={game.seq}>
  <div class="caption">
    <a href="/game/{details.id}">
      <Sentence
        key={`watch.${kind}.title`}
        values={{ name: details.player.name, game: variantName(game.variant.id) }}
      />
    </a>
    <Button
      kind="quiet"
      icon={playback.playing ? Pause : Play}
      label={t(playback.playing ? 'watch.pause' : 'watch.play')}
      onclick={() => playback.toggle()}
    />
  </div>
  <div class="cards felt">
    <GameView {game} />
  </div>
</section>

<style>
  section {
    overflow: var(--clip);
    border-radius: var(--radius-large);
    background: var(--bar);
  }

  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }

  a {
    color: inherit;
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .cards {
    height: clamp(14rem, var(--least-screen-height) - 22rem, min(32rem, 90vw));
  }
</style>
