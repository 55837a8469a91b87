<!-- @component Someone else's game as it is played: the table, or only its progress while the cards are secret. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { type Progress, VARIANTS, stockSizeOf } from '@spinneret/engine';
  import type { GameReply, WithheldGame } from '@spinneret/protocol';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { announce } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import { describeChange } from '../input/speech.ts';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import ScoreAndClock from './ScoreAndClock.svelte';
  import GameView from './GameView.svelte';
  import Screen from './Screen.svelte';

  const { dealer, details }: { dealer: Dealer; details: Omit<GameReply, 'view'> | WithheldGame } = $props();

  const variant = $derived(VARIANTS[details.variant]);
  const game = $derived($dealer.game);
  const daily = $derived($dealer.details?.revealedBy);
  let spoken: typeof game = null;

  function describeProgress({ sets, hidden, dealsLeft }: Progress): string {
    const all = variant.suits.length;
    return stockSizeOf(variant) > 0
      ? t('play.secret.progress', { sets, all, hidden, dealsLeft })
      : t('play.secret.sets', { sets, all });
  }

  $effect(() => {
    const text = spoken && game && describeChange(spoken, game);
    spoken = game;
    if (text) announce(text);
  });
</script>

<Screen title={variantName(variant.id)}>
  {#snippet status()}{#if !details.withheld}<ScoreAndClock
        score={details.score}
        watchers={$dealer.watchers}
      />{/if}{/snippet}
  {#snippet above()}
    <div class="who row">
      <p role="status">
        {#if details.status === 'playing'}<span class="live">{t('play.live')}</span>{/if}
        <Sentence key={`play.watched.${details.status}`} values={{ name: details.player.name }}>
          {#snippet player(name)}<a href={details.player.madeUp ? undefined : `/player/${details.player.id}`}>
              <bdi>{name}</bdi>
            </a>{/snippet}
        </Sentence>
      </p>
      {#if game && details.status !== 'playing'}<Button href="{dealer.path}?replay">{t('play.replay')}</Button>{/if}
    </div>
    <ConnectionNotice {dealer} />
  {/snippet}
  {#if game}
    <div class="cards" data-seq={game.seq}>
      <GameView {game} />
    </div>
  {:else if details.withheld}
    <div class="cards secret on-felt">
      <Empty icon={EyeOff} title={t('play.private')} text={t('play.private.text')} />
    </div>
  {:else}
    <div class="cards secret on-felt">
      <Empty icon={EyeOff} title={t('play.secret')} text={describeProgress(details.progress)}>
        {#if daily}
          <Button kind="primary" href="/daily/{daily.date}/{daily.variant}">{t('play.secret.playDaily')}</Button>
        {/if}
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
