<!-- @component A small live table. It follows its game only while on screen, so the player's count of watchers is true. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Maximize2 from '@lucide/svelte/icons/maximize-2';
  import Minimize2 from '@lucide/svelte/icons/minimize-2';
  import type { LiveGame } from '@spinneret/client';
  import type { Game } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { connection } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { markNarrow } from '../../ui/narrow.ts';
  import { announce } from '../../ui/toast.svelte.ts';
  import { describeChange } from '../input/speech.ts';
  import GameView from '../play/GameView.svelte';
  import ProgressBar from './ProgressBar.svelte';
  import { describeProgress } from './rival.ts';

  interface Props {
    summary: GameSummary;
    href: string;
    /** A few words under the name. */
    note: (game: GameSummary) => string;
    enlarged?: boolean;
    ontoggle?: () => void;
  }

  const { summary, href, note, enlarged, ontoggle }: Props = $props();
  let onScreen = $state(false);
  let live = $state.raw<LiveGame>();
  let spoken: Game | null | undefined;

  const id = $derived(summary.id);
  const details = $derived($live?.details ?? summary);
  const game = $derived($live?.game);

  function observe(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((changes) => (onScreen = changes.at(-1)?.isIntersecting ?? false), {
      rootMargin: '200px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  $effect(() => {
    if (!onScreen) return;
    const followed = (live = connection.follow(id));
    return () => {
      live = undefined;
      followed.close();
    };
  });

  $effect(() => {
    const text = enlarged && spoken && game && describeChange(spoken, game);
    spoken = game;
    if (text) announce(text);
  });
</script>

<li class={['on-felt', { enlarged }]} data-seq={details.seq} {@attach observe} {@attach markNarrow({ narrow: 11 })}>
  <div class="caption">
    <p>
      <a class="truncate" {href}><bdi>{details.player.name}</bdi></a>
      <span class="muted truncate">{note(details)}</span>
    </p>
    {#if ontoggle}<Button
        kind="quiet"
        icon={enlarged ? Minimize2 : Maximize2}
        label={t('rival.enlarge', { name: details.player.name })}
        aria-pressed={enlarged}
        onclick={ontoggle}
      />{/if}
  </div>
  <div class="cards felt">
    {#if game}
      <GameView {game} />
    {:else if $live?.details ?? $live?.withheld}
      <p class="secret muted"><EyeOff aria-hidden="true" />{t('rival.secret')}</p>
    {/if}
  </div>
  <ProgressBar game={details} />
  <p class="progress muted truncate">{describeProgress(details)}</p>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    overflow: var(--clip);
    border-radius: var(--radius-large);
    background: var(--bar);
    font-size: var(--text-xs);
  }

  .caption {
    display: flex;
    align-items: center;
    padding-left: var(--space-3);
  }

  .caption p {
    flex: 1;
    min-width: 0;
    padding-block: 2px;
  }

  .caption p > * {
    display: block;
  }

  a {
    color: inherit;
    font-size: var(--text-s);
    font-weight: 600;
    line-height: max(1.5rem, 1.4em);
    outline-offset: -2px;
  }

  .caption :global(.button) {
    font-size: var(--text-m);
    outline-offset: -4px;
  }

  /* A tap anywhere on a small table enlarges it. */
  li:not(.enlarged) .caption :global(.button::after) {
    position: absolute;
    inset: 2.75rem 0 0;
    z-index: 1;
    content: '';
  }

  .cards {
    display: grid;
    width: 100%;
    min-height: 100%;
    max-height: max(14rem, var(--least-screen-height) - 16rem);
    aspect-ratio: var(--shape, 4 / 3);
  }

  .secret {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-2);
    text-align: center;
  }

  .progress {
    padding: var(--space-1) var(--space-3);
  }

  /* A phone has the height to spare. */
  @media (max-width: 34rem) {
    .caption p > span,
    .progress {
      white-space: normal;
    }
  }

  li:global([data-narrow]) .caption {
    --target: 1.75rem;
    padding-left: var(--space-2);
  }

  li:global([data-narrow]) a {
    font-size: inherit;
  }

  li:global([data-narrow]) .progress {
    padding-inline: var(--space-2);
  }
</style>
