<!-- @component The chance to win, above the cards of a game in play. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Game, awaitsFaces } from '@spinneret/engine';
  import { messageOf, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { settings } from '../settings/settings.svelte.ts';
  import { formatChance } from './advice.ts';
  import type { ChanceSwitch } from './chance-switch.svelte.ts';
  import type { Coach } from './coach.svelte.ts';

  const { game, coach, chanceSwitch }: { game: Game; coach?: Coach; chanceSwitch: ChanceSwitch } = $props();
  /** A quick run of moves is judged once, when it stops. */
  const SETTLE = 250;

  let chance = $state<number>();
  let failure = $state<string>();
  /** The last figure stands until the next, so that the bar glides. */
  let stale = $state(true);
  const { table } = $derived(game);
  const needsConsent = $derived(chanceSwitch.state === 'needsConsent');

  $effect(() => {
    stale = true;
    if (needsConsent || awaitsFaces(table) || !coach || coach.finishing) return;
    let current = true;
    const timer = setTimeout(async () => {
      const [outcome] = await Promise.allSettled([coach.chance()]);
      if (!current) return;
      failure = outcome.status === 'rejected' ? messageOf(outcome.reason) : undefined;
      if (outcome.status === 'rejected') return;
      chanceSwitch.count();
      chance = outcome.value;
      stale = false;
    }, SETTLE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
</script>

<div class="strip" data-testid="win-chance" aria-busy={stale && !needsConsent && !failure}>
  {#if needsConsent}
    <p class="muted">{t('coach.chance.held')}</p>
    <Button onclick={() => chanceSwitch.toggle()}>{t('coach.chance.showHere')}</Button>
  {:else if failure}
    <p>{failure}</p>
  {:else}
    <p>{chance === undefined ? t('coach.thinking') : t('coach.chance', { chance: formatChance(chance) })}</p>
    <span class={['bar', { stale }]}><span style:transform="scaleX({chance ?? 0})"></span></span>
  {/if}
  <Button kind="quiet" icon={X} label={t('coach.chance.hide')} onclick={() => (settings.showChance = false)} />
</div>

<style>
  .strip {
    --target: 1.75rem;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: 2px var(--space-1) 2px var(--space-3);
    background: #0003;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .strip :global(.secondary) {
    padding: 0 var(--space-2);
  }

  p {
    min-width: 9.5em;
  }

  .bar {
    display: grid;
    flex: 1;
    max-width: 20rem;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--sunken);
  }

  .bar span {
    background: var(--accent);
    transform-origin: left;
    transition: transform 400ms;
  }

  .stale {
    opacity: 0.6;
  }
</style>
