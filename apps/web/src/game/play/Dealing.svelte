<!-- @component Starts a game, and shows the wait for it. -->
<script lang="ts">
  import { VARIANTS, type VariantId, isWhollyOpen } from '@spinneret/engine';
  import { onMount } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { isUnreachable } from '../../platform/refused.ts';
  import { route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import type { Deal } from '../dealer/dealer.ts';
  import type { Settings } from '../settings/options.ts';
  import { settings } from '../settings/settings.svelte.ts';

  interface Props {
    deal: Deal;
    variant: VariantId;
    difficulty?: Settings['difficulty'];
    ondealt: (path: string) => void;
  }

  const { deal, variant, difficulty = settings.difficulty, ondealt }: Props = $props();
  const PATIENCE = 5000;

  const grade = $derived(difficulty === 'none' || isWhollyOpen(VARIANTS[variant]) ? undefined : difficulty);
  const winnable = $derived(settings.winnable || grade !== undefined);

  let attempt: AbortController | undefined;
  let slow = $state(false);
  let proving = $state(false);
  let failure = $state<unknown>();

  async function start(proven: boolean): Promise<void> {
    attempt?.abort();
    const { signal } = (attempt = new AbortController());
    slow = false;
    proving = proven;
    failure = undefined;
    const timer = setTimeout(() => (slow = !signal.aborted), PATIENCE);
    try {
      const terms = { variant, winnable: proven, difficulty: proven ? grade : undefined };
      const path = await deal({ ...terms, undoAllowed: settings.undoAllowed }, signal);
      if (!signal.aborted) ondealt(path);
    } catch (error) {
      if (!signal.aborted) failure = error;
    } finally {
      clearTimeout(timer);
    }
  }

  onMount(() => {
    void start(winnable);
    return () => attempt?.abort();
  });
</script>

{#snippet anyDeal()}<Button onclick={() => start(false)}>{t('dealing.anyDeal')}</Button>{/snippet}

{#snippet onDevice()}
  <Button href="/offline?new={variant}">{t('connection.playOffline')}</Button>
{/snippet}

{#if failure}
  <Failure title={t('dealing.failed')} error={failure} retry={() => start(winnable)}>
    {#if isUnreachable(failure)}{@render onDevice()}{:else if winnable}{@render anyDeal()}{/if}
  </Failure>
{:else}
  <div class="waiting">
    <Loading label={t(slow && proving ? 'dealing.slow' : 'dealing.shuffling')} />
    {#if slow && proving}{@render anyDeal()}{/if}
    {#if slow && !route.path.startsWith('/offline')}{@render onDevice()}{/if}
  </div>
{/if}

<style>
  .waiting {
    display: grid;
    justify-items: center;
  }
</style>
