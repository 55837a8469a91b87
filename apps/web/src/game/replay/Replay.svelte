<!--
@component An ended game, played back from its seen log and reviewed. `?move=N` opens it after an action, and
`?solution` on the solver's line.
-->
<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Menu from '@lucide/svelte/icons/menu';
  import Route from '@lucide/svelte/icons/route';
  import Search from '@lucide/svelte/icons/search';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { type SeenLog, VARIANTS, analysePath, knownOf, scoreOf } from '@spinneret/engine';
  import { clockStartOf, traitsOf } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t, variantName } from '../../i18n/index.ts';
  import { route } from '../../platform/router.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Dealer, Details } from '../dealer/dealer.ts';
  import type { Shortcut } from '../input/keys.ts';
  import Control from '../play/Control.svelte';
  import ScoreAndClock from '../play/ScoreAndClock.svelte';
  import GameView from '../play/GameView.svelte';
  import KeysDialog from '../play/KeysDialog.svelte';
  import MenuItem from '../play/MenuItem.svelte';
  import NewGameDialog from '../play/NewGameDialog.svelte';
  import Screen from '../play/Screen.svelte';
  import { runShortcut } from '../play/shortcuts.ts';
  import PositionBoard from '../position/PositionBoard.svelte';
  import { settings } from '../settings/settings.svelte.ts';
  import AttemptPanel from './AttemptPanel.svelte';
  import ChancesPanel from './ChancesPanel.svelte';
  import { playbackShortcuts, reviewShortcuts } from './keys.ts';
  import LinePanel from './LinePanel.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import ReplayMenu from './ReplayMenu.svelte';
  import { moveAt } from './steps.ts';
  import { Study } from './study.svelte.ts';
  import Summary from './Summary.svelte';
  import VerdictsPanel from './VerdictsPanel.svelte';

  interface Props {
    dealer: Dealer;
    details: Details;
    log: SeenLog;
    /** Whose game it is, above the cards. */
    byline: Snippet;
    /** `MenuItem`s. */
    menu?: Snippet;
  }

  const { dealer, details, log, byline, menu }: Props = $props();

  const study = untrack(() => new Study(dealer, VARIANTS[details.variant], log));
  const { steps, played, analysis } = study;
  const wide = new MediaQuery('(min-width: 70rem) and (min-height: 32.01rem)');
  let attemptBoard = $state<PositionBoard>();
  let open = $state<'menu' | 'new' | 'keys' | 'summary'>();

  const { line, attempt, playback } = $derived(study);
  const game = $derived(attempt?.dealer.game ?? playback.game);
  const linkedMove = $derived(moveAt(steps, Number(route.query.get('move'))));
  const reviewable = $derived(details.mayHaveRecord);
  const atFault = $derived(Boolean(study.mistake) || study.losingSeq === played.index + 1);
  const pointedOut = $derived(line?.kind === 'better' || (!playback.playing && (line !== undefined || atFault)));
  const upcoming = $derived(playback.games[playback.index + 1]?.done?.play);
  const clockStart = $derived(clockStartOf(details.variant, log.entries[0]?.at) ?? 0);
  const elapsed = $derived((steps.moves.entries[played.index - 1]?.at ?? 0) - clockStart);
  const timed = $derived(!line && !attempt && traitsOf(details).playedHere);
  const shortcuts = $derived<Shortcut[]>([
    ...(attemptBoard?.shortcuts() ?? playbackShortcuts(playback)),
    ...(reviewable ? reviewShortcuts(study) : []),
    { keys: ['?'], does: t('play.keys.list'), run: () => (open = 'keys') },
  ]);

  function close(): void {
    open = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    // Space belongs to a focused button. The slider keeps the keys that move it, and no others.
    if (key === ' ' && target instanceof HTMLButtonElement) return;
    const onSlider = target instanceof HTMLInputElement && target.type === 'range';
    if (!onSlider || !/^(Arrow|Page|Home|End)/.test(key)) runShortcut(event, shortcuts);
  }

  played.seek(untrack(() => linkedMove));
  $effect(() => played.seek(linkedMove));
  $effect(() => playback.schedule());
  $effect(() => {
    const review = analysis[study.view];
    if (reviewable) void untrack(() => review.start());
  });
  $effect(() => void (analysis.solution && untrack(() => route.query.has('solution') && study.showSolution())));
  $effect(() => () => study.close());
</script>

<svelte:window {onkeydown} />

<Screen title={t('replay.title', { game: variantName(details.variant) })}>
  {#snippet status()}<ScoreAndClock
      score={scoreOf(game)}
      elapsed={timed ? Math.max(0, elapsed) : undefined}
    />{/snippet}
  {#snippet above()}<div class="byline">{@render byline()}</div>{/snippet}

  <div class="replay">
    <div>
      {#if attempt}
        {#key attempt}<PositionBoard
            bind:this={attemptBoard}
            dealer={attempt.dealer}
            open={attempt.open}
            numbered={attempt.missed}
          />{/key}
      {:else}
        <GameView {game} highlight={(pointedOut && upcoming) || null} numbered={atFault} />
      {/if}
    </div>
    {#if attempt}
      <AttemptPanel {study} {attempt} />
    {:else if line}
      <LinePanel {study} {line} />
    {:else if study.view === 'fair'}
      <ChancesPanel {study} {reviewable} onsummary={wide.current ? undefined : () => (open = 'summary')} />
    {:else}
      <VerdictsPanel {study} />
    {/if}
    {#if wide.current && reviewable}
      <section class="beside on-felt" aria-label={t('replay.summary')}><Summary {study} /></section>
    {/if}
  </div>

  {#snippet controls()}
    <Control icon={Menu} label={t('play.menu')} onclick={() => (open = 'menu')} />
    <Control icon={CirclePlus} label={t('play.new')} onclick={() => (open = 'new')} />
    <span class="space"></span>
    {#if attempt}
      <Control
        icon={Undo2}
        label={t('play.undo')}
        idle={!game.done}
        onclick={() => attempt.dealer.hand.act({ kind: 'undo' })}
      />
    {:else}
      <PlaybackControls {playback} />
    {/if}
  {/snippet}
</Screen>

{#if open === 'menu'}
  <ReplayMenu {dealer} {details} move={played.index} seq={steps.seqs[played.index] ?? 0} onclose={close}>
    {#if reviewable && !wide.current}
      <MenuItem icon={ListChecks} label={t('replay.summary')} onclick={() => (open = 'summary')} />
    {/if}
    {#if reviewable && (attempt?.dealer ?? played).game.status === 'playing'}
      <MenuItem icon={StepForward} label={t('replay.playFrom')} onclick={() => study.playFromHere()} />
    {/if}
    {#if playback.game.status !== 'won'}
      <MenuItem
        icon={Search}
        label={t('replay.analyse')}
        href={analysePath(knownOf(game.variant, playback.game.table))}
      />
    {/if}
    {#snippet rest()}
      {@render menu?.()}
      {#if analysis.solution}
        <MenuItem icon={Route} label={t('replay.watchSolution')} onclick={() => (close(), study.showSolution())} />
      {/if}
      <MenuItem icon={Keyboard} label={t('play.keys')} onclick={() => (open = 'keys')} />
    {/snippet}
  </ReplayMenu>
{:else if open === 'summary'}
  <Dialog title={t('replay.summary')} onclose={close}><Summary {study} onchosen={close} /></Dialog>
{:else if open === 'new'}
  <NewGameDialog {dealer} offered={settings.variant} onclose={close} />
{:else if open === 'keys'}
  <KeysDialog {shortcuts} onclose={close} />
{/if}

<style>
  .byline {
    padding: var(--space-1) var(--space-3);
    background: #0003;
    font-size: var(--text-s);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .replay {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
  }

  .replay > :global(*) {
    grid-column: 1;
  }

  .replay > .beside {
    grid-area: 1 / 2 / 3;
    width: 20rem;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
    background: var(--bar);
  }

  @media (max-height: 32rem) and (orientation: landscape) {
    .replay > :global(section) {
      grid-area: 1 / 2;
    }
  }

  .space {
    flex: 1;
  }
</style>
