<!-- @component The playable table, with hints, the chance to win, "Can I still win?" and the offer to finish. -->
<script lang="ts" module>
  import { LateParts, late } from '../play/late.svelte.ts';

  const lateCoach = new LateParts(() => import('./late-parts.ts'));
</script>

<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Percent from '@lucide/svelte/icons/percent';
  import Telescope from '@lucide/svelte/icons/telescope';
  import { type ComponentProps, tick, untrack } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { dismissToast, toast } from '../../ui/toast.svelte.ts';
  import type { Shortcut } from '../input/keys.ts';
  import Control from '../play/Control.svelte';
  import MenuItem from '../play/MenuItem.svelte';
  import PlayTable from '../play/PlayTable.svelte';
  import { ChanceSwitch } from './chance-switch.svelte.ts';
  import ChanceStrip from './ChanceStrip.svelte';
  import type { Coach } from './coach.svelte.ts';

  type Props = Omit<ComponentProps<typeof PlayTable>, 'highlight' | 'hint' | 'hopeless' | 'covered' | 'coachScore'>;

  const { dealer, game, shortcuts = [], ...rest }: Props = $props();
  /** A quick run of moves or undos is looked at once, when it stops. */
  const SETTLE = 250;

  const chanceSwitch = untrack(() => new ChanceSwitch(dealer, () => $dealer.details));
  let coach = $state.raw<Coach>();
  let peeking = $state(false);
  let told = false;

  const playing = $derived(game.status === 'playing' && $dealer.details?.status === 'playing');
  const hintsAllowed = $derived($dealer.details?.hintsAllowed ?? true);
  const mayPeek = $derived(playing && Boolean($dealer.details?.mayPeek));
  const movesToWin = $derived(playing ? coach?.movesToWin : undefined);
  const guidance = $derived(playing ? coach?.guidance : null);
  const chanceState = $derived(playing ? chanceSwitch.state : 'unavailable');
  const chanceLabel = $derived(t(chanceState === 'on' ? 'coach.chance.hide' : 'coach.chance.show'));
  const keys = $derived<Shortcut[]>([
    ...(hintsAllowed ? [{ keys: ['H'], does: t('coach.keys.hint'), run: askForHint }] : []),
    ...(chanceState === 'unavailable' ? [] : [{ keys: ['O'], does: chanceLabel, run: () => chanceSwitch.toggle() }]),
    ...(mayPeek ? [{ keys: ['W'], does: t('coach.peek'), run: () => (peeking = true) }] : []),
    ...(movesToWin ? [{ keys: ['F'], does: t('coach.keys.finish'), run: () => coach?.finish() }] : []),
    ...shortcuts,
  ]);

  async function askForHint(): Promise<void> {
    if (!coach) await lateCoach.fetch().then(tick);
    if (coach) await coach.hint();
    else toast(t('coach.unloaded'));
  }

  $effect(() => {
    const { parts } = lateCoach;
    if (!parts) return void ((late.wanted || chanceState === 'on') && lateCoach.fetch());
    const made = (coach = untrack(() => new parts.Coach(dealer, () => game)));
    return () => made.close();
  });
  $effect(() => {
    if (!movesToWin || told) return;
    told = true;
    toast(t('coach.certain', { moves: movesToWin }));
  });
  $effect(() => {
    // The offer to finish must not lie over the result.
    if (game.status === 'won' && told) dismissToast();
  });
  $effect(() => {
    if (!game.table || !coach || coach.finishing) return;
    // Nobody asked for this, so nobody is told if the solver cannot be loaded.
    const timer = setTimeout(() => coach?.lookAhead().catch(() => undefined), SETTLE);
    return () => clearTimeout(timer);
  });
</script>

<PlayTable
  {...rest}
  {dealer}
  {game}
  highlight={guidance?.play}
  hopeless={coach?.hopeless}
  covered={peeking || chanceSwitch.asking}
  shortcuts={keys}
>
  {#snippet strip()}
    {@render rest.strip?.()}
    <!-- Where rivals take up the strip, the offer stays in the menu. -->
    {#if chanceState === 'on' || (chanceState === 'needsConsent' && !rest.strip)}<ChanceStrip
        {game}
        {coach}
        {chanceSwitch}
      />{/if}
  {/snippet}

  {#snippet hint()}
    {#if guidance && lateCoach.parts}<lateCoach.parts.HintCard {guidance} onclose={() => coach?.dismissHint()} />{/if}
  {/snippet}

  {#snippet controls()}
    {@render rest.controls?.()}
    <!-- Among the controls, since a notice would push the cards down in the middle of play. -->
    {#if movesToWin}<div class="offer">
        <Control icon={FastForward} label={t('coach.finish')} onclick={() => coach?.finish()} />
      </div>{/if}
    {#if hintsAllowed}<Control icon={Lightbulb} label={t('coach.hint')} onclick={askForHint} />{/if}
  {/snippet}

  {#snippet menu(close)}
    {#if mayPeek}<MenuItem icon={Telescope} label={t('coach.peek')} onclick={() => (close(), (peeking = true))} />{/if}
    {#if chanceState !== 'unavailable'}
      <MenuItem icon={Percent} label={chanceLabel} onclick={() => (close(), chanceSwitch.toggle())} />
    {/if}
    {@render rest.menu?.(close)}
  {/snippet}
  {#snippet coachScore()}{#if lateCoach.parts}<lateCoach.parts.CoachScore {game} {dealer} />{/if}{/snippet}
</PlayTable>

{#if lateCoach.parts}
  {#if chanceSwitch.asking && playing}<lateCoach.parts.ChanceDialog
      {chanceSwitch}
      ranked={$dealer.details?.ranked}
    />{/if}
  {#if peeking}<lateCoach.parts.PeekDialog {dealer} onclose={() => (peeking = false)} />{/if}
{/if}

<style>
  .offer {
    display: contents;
  }

  .offer :global(button:enabled) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
