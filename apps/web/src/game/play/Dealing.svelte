<!-- @component Starts a game, and shows the wait for it. -->
<script lang="ts">
  import type { VariantId } from '@spinneret/engine';
  import { onMount } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { api, session } from '../../platform/session.svelte.ts';

  interface Props {
    variant: VariantId;
    winnable: boolean;
    ondealt: (gameId: string) => void;
  }

  const { variant, winnable, ondealt }: Props = $props();
  const PATIENCE = 5000;

  let attempt: AbortController | undefined;
  let slow = $state(false);
  let failure = $state<unknown>();

  async function deal(proven: boolean): Promise<void> {
    attempt?.abort();
    const { signal } = (attempt = new AbortController());
    slow = false;
    failure = undefined;
    const timer = setTimeout(() => (slow = proven && !signal.aborted), PATIENCE);
    try {
      await session.ensurePlayer();
      const game = await api('POST /games', { body: { variant, winnable: proven }, signal });
      if (!signal.aborted) ondealt(game.id);
    } catch (error) {
      if (!signal.aborted) failure = error;
    } finally {
      clearTimeout(timer);
    }
  }

  onMount(() => {
    void deal(winnable);
    return () => attempt?.abort();
  });
</script>

{#snippet anyDeal()}<Button onclick={() => deal(false)}>Take any deal</Button>{/snippet}

{#if failure}
  <Failure title="The cards could not be dealt" error={failure} retry={() => deal(winnable)}>
    {#if winnable}{@render anyDeal()}{/if}
  </Failure>
{:else}
  <div class="waiting">
    <Loading label={slow ? 'Proving that a deal can be won is taking longer than usual.' : 'Shuffling…'} />
    {#if slow}{@render anyDeal()}{/if}
  </div>
{/if}

<style>
  .waiting {
    display: grid;
    justify-items: center;
  }
</style>
