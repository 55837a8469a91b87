<script lang="ts">
  import { VARIANTS, type VariantId, isWhollyOpen } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ClockNote from '../../ui/ClockNote.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import DealChoice from './DealChoice.svelte';
  import Dealing from './Dealing.svelte';
  import GameChoices from './GameChoices.svelte';
  import KeptGames from './KeptGames.svelte';

  /** `dealer` holds the game that is being left, and `offered` is the choice to begin with. */
  const { dealer, offered, onclose }: { dealer: Dealer; offered: VariantId; onclose: () => void } = $props();

  const startsUnusual = !settings.undoAllowed || !settings.winnable;
  let variant = $state(untrack(() => offered));
  let leaving = $state<'resign' | 'keep'>();

  const inProgress = $derived(
    $dealer.mine && $dealer.game?.status === 'playing' && $dealer.details?.status === 'playing',
  );
  // A daily, a race or a challenge has one try, which starting another game must not spend.
  const oneTry = $derived($dealer.details !== null && traitsOf($dealer.details).compared);
  const counts = $derived($dealer.details !== null && traitsOf($dealer.details).playedHere);
  const hasGrades = $derived(!isWhollyOpen(VARIANTS[variant]));
  const atStake = $derived(inProgress && !oneTry && ($dealer.game?.plays ?? 0) > 0);

  // A first game is easy without being chosen, and so is the next unless the player says otherwise.
  let difficulty = $state(untrack(() => (!oneTry && $dealer.details?.difficulty) || settings.difficulty));

  function dealt(path: string): void {
    Object.assign(settings, { variant, difficulty });
    if (inProgress && !oneTry && leaving === 'resign') dealer.act({ kind: 'resign' });
    navigate(path);
  }
</script>

{#snippet actions()}
  <ClockNote {variant} />
  {#if atStake}
    <p class="small muted">{t(counts ? 'play.newGame.atStake' : 'play.newGame.practice')}</p>
    <Button onclick={() => (leaving = 'keep')}>{t('play.newGame.keep')}</Button>
  {:else if inProgress && oneTry}
    <p class="small muted">{t('play.newGame.kept')}</p>
  {/if}
  <Button kind="primary" onclick={() => (leaving = 'resign')}>
    {atStake ? t('play.newGame.resign') : t('play.newGame.deal')}
  </Button>
{/snippet}

<Dialog title={t('play.newGame')} wide {onclose} actions={leaving ? undefined : actions}>
  {#if leaving}
    <Dealing deal={dealer.deal} {variant} {difficulty} ondealt={dealt} />
  {:else}
    <KeptGames {dealer} />
    <GameChoices bind:value={variant} />
    {#if hasGrades}<DealChoice bind:difficulty />{/if}
    <!-- It starts open while a switch is not as usual, so that nobody gets a harder game unawares. -->
    <Fold summary={t('ui.more')} open={startsUnusual}>
      <div class="stack gap-2">
        {#if !hasGrades || difficulty === 'none'}
          <Switch label={t('play.newGame.winnable')} bind:checked={settings.winnable} />
        {/if}
        <Switch
          label={t('play.newGame.lockUndo')}
          bind:checked={() => !settings.undoAllowed, (locked) => (settings.undoAllowed = !locked)}
        />
        <a class="small" href="/deal?variant={variant}">{t('play.newGame.elsewhere')}</a>
      </div>
    </Fold>
  {/if}
</Dialog>
