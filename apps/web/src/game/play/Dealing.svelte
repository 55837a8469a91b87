<!-- @component Starts a game, and shows the wait for it. -->
<script lang="ts">
  import type { VariantId } from '@spinneret/engine';
  import { onMount } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { isUnreachable } from '../../platform/refused.ts';
  import { route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import type { Deal } from '../dealer/dealer.ts';
  import { settings } from '../settings/settings.svelte.ts';

  interface Props {
    deal: Deal;
    variant: VariantId;
    winnable: boolean;
    ondealt: (path: string) => void;
  }

  const { deal, variant, winnable, ondealt }: Props = $props();
  const PATIENCE = 5000;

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
      const path = await deal({ variant, winnable: proven, undoAllowed: settings.undoAllowed }, signal);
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
