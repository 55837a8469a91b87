<!-- @component A game in its player's hands, filling the window. Mount it afresh for each game. -->
<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Menu from '@lucide/svelte/icons/menu';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { type Game, type Play, isStuck, isWhollyOpen, legalMoves, scoreOf } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { messageOf, t, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import { runningTime } from '../dealer/running-time.ts';
  import type { Shortcut } from '../input/keys.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import Board from './Board.svelte';
  import { PlayClock } from './clock.svelte.ts';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import Control from './Control.svelte';
  import { giveFeedback } from './feedback.svelte.ts';
  import ScoreAndClock from './ScoreAndClock.svelte';
  import Guide from './Guide.svelte';
  import { Hand } from './hand.svelte.ts';
  import { late } from './late.svelte.ts';
  import Notice from './Notice.svelte';
  import Screen from './Screen.svelte';
  import { cardShortcuts, runShortcut } from './shortcuts.ts';
  import type { TableDialog } from './TableDialogs.svelte';

  interface Props {
    dealer: Dealer;
    /** `$dealer.game`, once it is there. */
    game: Game;
    title?: string;
    /** A move or stock deal to point out. */
    highlight?: Play | null;
    /** What explains it, at the foot of the table. */
    hint?: Snippet;
    /** A sentence that brings up the stuck options although legal moves remain. */
    hopeless?: string | null;
    shortcuts?: readonly Shortcut[];
    /** Stops the player's clock, while a dialog from elsewhere covers the table. */
    covered?: boolean;
    /** The time of a game whose clock never pauses. */
    elapsed?: number;
    /** `Control` buttons, beside Undo. */
    controls?: Snippet;
    /** `MenuItem`s. */
    menu?: Snippet<[close: () => void]>;
    /** At the end of the top bar. */
    status?: Snippet;
    /** A slim strip above the cards. */
    strip?: Snippet;
    /** `Notice`s. */
    notice?: Snippet;
    /** The line under the figures of an ended game. */
    coachScore?: Snippet;
    /** More for the panel that shows how the game ended. */
    result?: Snippet;
    /** That panel's title, where the game's own ending would mislead. */
    resultTitle?: string;
  }

  const {
    dealer,
    game,
    title,
    highlight = null,
    hopeless = null,
    shortcuts = [],
    covered,
    elapsed,
    ...extra
  }: Props = $props();
  /** Someone who has made this many moves has no need of the guide. */
  const SELF_TAUGHT = 6;

  const hand = new Hand(
    () => game,
    (action) => dealer.act(action),
  );
  const clock = untrack(() => new PlayClock(dealer.id, $dealer.log?.entries ?? [], game.seq));
  let board = $state<Board>();
  let open = $state<TableDialog>();
  let visibility = $state(document.visibilityState);
  let guideStep = $state(0);

  const traits = $derived($dealer.details && traitsOf($dealer.details));
  const race = $derived(traits?.contest);
  const name = $derived(variantName(game.variant.id));
  const usualTitle = $derived.by(() => {
    if (traits?.daily) return t('play.dailyTitle', { game: name });
    return traits && !traits.playedHere ? t('play.practiceTitle', { game: name }) : name;
  });
  const undoAllowed = $derived($dealer.details?.undoAllowed ?? true);
  const playing = $derived(game.status === 'playing' && $dealer.details?.status === 'playing');
  const ticking = $derived(playing && game.seq > 0 && !(open && late.parts) && !covered && visibility === 'visible');
  const timedFromDeal = $derived(isWhollyOpen(game.variant) && !race);
  const time = $derived(elapsed ?? (timedFromDeal ? (runningTime($dealer) ?? 0) : clock.elapsed));
  /** An ended game has one time, the one that is stored with it. */
  const finalTime = $derived($dealer.pending === 0 && traits?.playedHere ? $dealer.details?.duration : undefined);
  const untouched = $derived(playing && game.seq === 0);
  const stuck = $derived(playing && (isStuck(game.variant, game.table) ? t('play.stuck') : hopeless));
  const watched = $derived($dealer.watchers > 0 && playing && !race);
  const { takenBack, blind } = $derived($dealer);
  const guiding = $derived(!settings.guided && !race);
  const taught = $derived<Play | undefined>(
    guiding ? [undefined, legalMoves(game.variant, game.table)[0], { kind: 'deal' } as const][guideStep] : undefined,
  );
  const allShortcuts = $derived<Shortcut[]>([
    ...(board && playing ? [...cardShortcuts(game, hand, board), ...shortcuts] : []),
    ...(race ? [] : [{ keys: ['N'], does: t('play.newGame'), run: () => (open = 'new') }]),
    ...(race || !playing ? [] : [{ keys: ['P'], does: t('play.pause'), run: () => (open = 'pause') }]),
    { keys: ['?'], does: t('play.keys.list'), run: () => (open = 'keys') },
  ]);

  giveFeedback(
    () => game,
    () => blind,
  );
  $effect(() => (untouched && !open ? late.fetchSoon() : void late.fetch()));
  $effect(() => clock.follow($dealer.log?.entries ?? [], game.seq));
  $effect(() => (ticking ? clock.run() : undefined));
  $effect(() => void (timedFromDeal && untouched && untrack(() => toast(t('variant.timedFromDeal')))));
  $effect(() => void (watched && untrack(() => toast(t('play.watchers.first')))));
  $effect(() => void (takenBack && untrack(() => toast(messageOf(takenBack)))));
  $effect(() => void (game.plays >= SELF_TAUGHT && (settings.guided = true)));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, allShortcuts)} />
<svelte:document bind:visibilityState={visibility} />

<Screen title={title ?? usualTitle}>
  {#snippet status()}
    <ScoreAndClock
      score={settings.showScore ? scoreOf(game) : undefined}
      elapsed={settings.showClock && !race ? (playing ? time : finalTime) : undefined}
      watchers={$dealer.watchers}
    />
    {@render extra.status?.()}
  {/snippet}

  {#snippet above()}
    {@render extra.strip?.()}
    <ConnectionNotice {dealer} />
    {#if late.failed && (open || !playing)}
      <Notice text={t('ui.pageUnfetched')}>
        <!-- A browser may remember that a script failed for as long as the page lasts. -->
        {#if !$dealer.trouble}<Button onclick={() => location.reload()}>{t('ui.tryAgain')}</Button>{/if}
      </Notice>
    {/if}
    {#if stuck}
      <Notice text={stuck}>
        {#if undoAllowed && game.done}
          <Button kind="primary" onclick={() => hand.act({ kind: 'undo' })}>{t('play.undoOne')}</Button>
        {/if}
        {#if race}
          <Button onclick={() => (open = 'resign')}>{t('play.resign')}</Button>
        {:else}
          <Button onclick={() => (open = 'restart')}>{t('play.restartDeal')}</Button>
          <Button onclick={() => (open = 'new')}>{t('play.newGame')}</Button>
          {#if game.plays > 0}<Button onclick={() => (open = 'resign')}>{t('coach.review.stuck')}</Button>{/if}
        {/if}
      </Notice>
    {/if}
    {@render extra.notice?.()}
  {/snippet}

  <div class={['cards', { hidden: open === 'pause' }]}>
    <Board
      bind:this={board}
      {game}
      {hand}
      {playing}
      highlight={highlight ?? taught ?? null}
      numbered={highlight?.kind === 'move'}
      hint={extra.hint}
    >
      {#if guiding && !highlight}<Guide variant={game.variant} bind:step={guideStep} />{/if}
    </Board>
  </div>
  {#if !playing && late.parts}
    <late.parts.Result
      {game}
      {dealer}
      heading={extra.resultTitle}
      coachScore={extra.coachScore}
      time={finalTime}
      ownClock={race ? undefined : time}
    >
      {@render extra.result?.()}
      {#if !race}
        <div class="row">
          <Button kind="primary" onclick={() => (open = 'new')}>{t('play.newGame')}</Button>
          <Button href="{dealer.path}?replay">{t('coach.review')}</Button>
        </div>
      {/if}
    </late.parts.Result>
  {/if}

  {#snippet controls()}
    <Control icon={Menu} label={t('play.menu')} onclick={() => (open = 'menu')} />
    {#if !race}<Control icon={CirclePlus} label={t('play.new')} onclick={() => (open = 'new')} />{/if}
    <span class="space"></span>
    {#if playing}
      {@render extra.controls?.()}
      {#if undoAllowed}
        <Control icon={Redo2} label={t('play.redo')} idle={!game.undone} onclick={() => hand.act({ kind: 'redo' })} />
        <Control icon={Undo2} label={t('play.undo')} idle={!game.done} onclick={() => hand.act({ kind: 'undo' })} />
      {/if}
    {/if}
  {/snippet}
</Screen>

{#if late.parts}
  <late.parts.TableDialogs
    bind:open
    {dealer}
    variant={game.variant.id}
    {playing}
    {timedFromDeal}
    shortcuts={allShortcuts}
    onresign={() => hand.act({ kind: 'resign' })}
    menu={extra.menu}
  />
{/if}

<style>
  .cards {
    height: 100%;
  }

  .hidden {
    opacity: 0;
  }

  .space {
    flex: 1;
  }
</style>
