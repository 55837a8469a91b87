<!-- @component Resumes the game played last, or starts one. -->
<script lang="ts">
  import { gameToResume } from '../game/dealer/last-table.ts';
  import { dealOnServer } from '../game/dealer/server-dealer.ts';
  import Dealing from '../game/play/Dealing.svelte';
  import Waiting from '../game/play/Waiting.svelte';
  import { settings } from '../game/settings/settings.svelte.ts';
  import { navigate } from '../platform/router.svelte.ts';
  import Load from '../ui/Load.svelte';

  let left = false;

  function show(path: string): void {
    if (!left) navigate(path, { replace: true });
  }

  async function resume(): Promise<boolean> {
    const gameId = await gameToResume();
    if (gameId) show(`/game/${gameId}`);
    return Boolean(gameId);
  }

  // The table's code travels while the server deals. If it fails to arrive, the router says so.
  import('./GamePage.svelte').catch(() => undefined);
  $effect(() => () => (left = true));
</script>

<Waiting>
  <Load load={resume}>
    {#snippet children(resumed)}
      {#if !resumed}
        <Dealing deal={dealOnServer} variant={settings.variant} winnable={settings.winnable} ondealt={show} />
      {/if}
    {/snippet}
  </Load>
</Waiting>
