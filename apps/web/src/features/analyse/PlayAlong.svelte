<!-- @component Follows a game that is played elsewhere: it advises, takes any move, and asks which cards showed. -->
<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Eye from '@lucide/svelte/icons/eye';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Link from '@lucide/svelte/icons/link';
  import Menu from '@lucide/svelte/icons/menu';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Settings from '@lucide/svelte/icons/settings';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { type Action, type Card, type Game, type Outcome, analysePath } from '@spinneret/engine';
  import { writeTable } from '@spinneret/reading';
  import { tick, untrack } from 'svelte';
  import type { Shortcut } from '../../game/input/keys.ts';
  import Board from '../../game/play/Board.svelte';
  import Control from '../../game/play/Control.svelte';
  import { giveFeedback } from '../../game/play/feedback.svelte.ts';
  import { Hand } from '../../game/play/hand.svelte.ts';
  import KeysDialog from '../../game/play/KeysDialog.svelte';
  import TableMenu from '../../game/play/Menu.svelte';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import Screen from '../../game/play/Screen.svelte';
  import { cardShortcuts, runShortcut } from '../../game/play/shortcuts.ts';
  import SettingsDialog from '../../game/settings/SettingsDialog.svelte';
  import { t, variantName } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard.ts';
  import { formatProgress } from './address.ts';
  import AdvicePanel from './AdvicePanel.svelte';
  import { Adviser } from './adviser.svelte.ts';
  import { act, questionOf, tableOf, withFaces } from './following.ts';
  import { keepInAddress } from './keep-in-address.svelte.ts';
  import OtherPlans from './OtherPlans.svelte';
  import Picker from './Picker.svelte';
  import Split from './Split.svelte';

  const { first, onedit }: { first: Game; onedit: (game: Game, cards: 'showing' | 'hidden') => void } = $props();

  let game = $state.raw(untrack(() => first));
  /** The ids of the cards that have been named since the last move. */
  let named = $state.raw<number[]>([]);
  let board = $state<Board>();
  let open = $state<'menu' | 'plans' | 'settings' | 'keys'>();
  const adviser = new Adviser(() => game);
  const hand = new Hand(() => game, take);

  const question = $derived(questionOf(game));
  const playing = $derived(game.status === 'playing' && !question);
  const play = $derived(adviser.plan?.play);
  const shortcuts = $derived<Shortcut[]>([
    ...(board && playing ? cardShortcuts(game, hand, board) : []),
    ...(play ? [{ keys: ['N'], does: t('analyse.makeMove'), run: () => hand.act(play) }] : []),
    ...(named.length > 0 ? [{ keys: ['Backspace'], does: t('analyse.wrongCard'), run: askAgain }] : []),
    { keys: ['?'], does: t('play.keys.list'), run: () => (open = 'keys') },
  ]);

  function take(action: Action): Outcome<Game> {
    const next = act(game, action);
    if (!next.ok) return next;
    game = next.value;
    named = [];
    if (!adviser.plan) void adviser.ask();
    return next;
  }

  function setFace(id: number, card: Card | null): void {
    game = withFaces(game, new Map([[id, card]]));
    named = card ? [...named, id] : named.slice(0, -1);
    void adviser.ask();
  }

  function askAgain(): void {
    const id = named.at(-1);
    if (id !== undefined) setFace(id, null);
  }

  function close(): void {
    open = undefined;
  }

  async function keepFocus(): Promise<void> {
    await tick();
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('main [role="toolbar"] [tabindex="0"], main .primary')?.focus();
  }

  giveFeedback(
    () => game,
    () => false,
  );
  keepInAddress(() => formatProgress(game));
  // Fetches the site's public address, for the link. If that fails, the link uses this page's address.
  session.load().catch(() => undefined);
  $effect(() => {
    void untrack(() => adviser.ask());
    return () => adviser.close();
  });
  // The picker and the advice take each other's place, and the focus with it.
  $effect(() => void ((question || named.length > 0) && keepFocus()));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, shortcuts)} />

{#snippet wrongCard()}
  {#if named.length > 0}<Button onclick={askAgain}>{t('analyse.wrongCard')}</Button>{/if}
{/snippet}

<Screen title={t('analyse.playing', { game: variantName(game.variant.id) })}>
  <Split label={t('analyse.advice')} broad={Boolean(question)}>
    <Board bind:this={board} {game} {hand} {playing} highlight={play ?? null} numbered />

    {#snippet panel()}
      {#if question}
        <div class="question">
          <p role="alert">
            {t(question.dealt ? 'analyse.ask.dealt' : 'analyse.ask.turned', { column: question.column + 1 })}
          </p>
          {@render wrongCard()}
        </div>
        <Picker table={tableOf(game)} onpick={(card) => setFace(question.id, card)} />
      {:else}
        <AdvicePanel {game} {adviser} onplay={(next) => hand.act(next)} oncompare={() => (open = 'plans')}>
          {@render wrongCard()}
        </AdvicePanel>
      {/if}
    {/snippet}
  </Split>

  {#snippet controls()}
    <Control icon={Menu} label={t('play.menu')} onclick={() => (open = 'menu')} />
    <Control icon={Pencil} label={t('analyse.correct')} onclick={() => onedit(game, 'showing')} />
    <span class="space"></span>
    <Control icon={Redo2} label={t('play.redo')} idle={!game.undone} onclick={() => hand.act({ kind: 'redo' })} />
    <Control icon={Undo2} label={t('play.undo')} idle={!game.done} onclick={() => hand.act({ kind: 'undo' })} />
  {/snippet}
</Screen>

{#if open === 'menu'}
  <TableMenu onclose={close}>
    <MenuItem icon={Eye} label={t('analyse.knowCards')} onclick={() => onedit(game, 'hidden')} />
    <MenuItem icon={CirclePlus} label={t('analyse.another')} href="/analyse" />
    <MenuItem icon={Settings} label={t('play.settings')} onclick={() => (open = 'settings')} />
    {#snippet more()}
      <MenuItem
        icon={Link}
        label={t('analyse.copyLink')}
        onclick={() => copyText(session.link(analysePath(tableOf(game))), t('ui.linkCopied'))}
      />
      <MenuItem
        icon={ClipboardCopy}
        label={t('analyse.copyText')}
        onclick={() => copyText(writeTable(tableOf(game)))}
      />
      <MenuItem icon={Keyboard} label={t('play.keys')} onclick={() => (open = 'keys')} />
    {/snippet}
  </TableMenu>
{:else if open === 'plans'}
  <OtherPlans {game} {adviser} onclose={close} />
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{:else if open === 'keys'}
  <KeysDialog {shortcuts} onclose={close} />
{/if}

<style>
  .question {
    --target: 2.25rem;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.5rem;
    padding-inline-start: var(--space-1);
    line-height: 1.15;
  }

  .question p {
    flex: 1;
    color: var(--highlight);
    font-weight: 600;
  }

  .question :global(.button) {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  .space {
    flex: 1;
  }
</style>
