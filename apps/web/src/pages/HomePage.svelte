<!-- @component Resumes the game played last, or starts one. With no connection, the device deals. -->
<script lang="ts">
  import { gameToResume, lastDeviceTable, tableWithoutServer } from '../game/dealer/last-table.ts';
  import { dealOnServer } from '../game/dealer/server-dealer.ts';
  import Dealing from '../game/play/Dealing.svelte';
  import Waiting from '../game/play/Waiting.svelte';
  import { settings } from '../game/settings/settings.svelte.ts';
  import { navigate } from '../platform/router.svelte.ts';
  import { connection, session } from '../platform/session.svelte.ts';
  import Load from '../ui/Load.svelte';

  /** It leaves time to show a table within a second. */
  const PATIENCE = 600;

  let left = false;

  function show(path: string): void {
    if (!left) navigate(path, { replace: true });
    left = true;
  }

  async function resume(): Promise<boolean> {
    const path = lastDeviceTable() ?? (await askServer());
    if (path) show(path);
    return Boolean(path);
  }

  async function askServer(): Promise<string | null> {
    // A page that has just come over the network has a connection, however slow.
    const mayHang = navigator.serviceWorker?.controller || connection.state.status === 'away';
    const giveUp = (): unknown => connection.state.status === 'online' || show(tableWithoutServer('slow'));
    const timer = mayHang ? setTimeout(giveUp, PATIENCE) : undefined;
    try {
      const gameId = await gameToResume();
      return gameId && `/game/${gameId}`;
    } catch {
      return tableWithoutServer('dead');
    } finally {
      clearTimeout(timer);
    }
  }

  // The table's code travels while the server deals. If it fails to arrive, the router says so.
  import('./GamePage.svelte').catch(() => undefined);
  if (navigator.serviceWorker?.controller) import('../features/offline/TablePage.svelte').catch(() => undefined);
  $effect(() => () => (left = true));
</script>

<Waiting>
  <Load load={resume}>
    {#snippet children(resumed)}
      {#if !resumed}
        <!-- Only someone who has never played has no favourite. -->
        <Dealing
          deal={dealOnServer}
          variant={settings.variant}
          difficulty={session.me?.favourite ? undefined : 'easy'}
          ondealt={show}
        />
      {/if}
    {/snippet}
  </Load>
</Waiting>
