<!-- @component Opens the game played last on this device, or deals one. `?new=VARIANT` deals in any case. -->
<script lang="ts">
  import { parseVariant } from '@spinneret/engine';
  import { lastDeviceTable, lastServerGame } from '../../game/dealer/last-table.ts';
  import Dealing from '../../game/play/Dealing.svelte';
  import Waiting from '../../game/play/Waiting.svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import { dealOnDevice } from './deals.ts';
  import { pathOf } from './device-game.ts';
  import { readGames } from './saved-games.ts';

  const asked = parseVariant(route.query.get('new'));
  const variant = asked.ok ? asked.value.id : settings.variant;
  let left = false;
  let firstGame = $state(false);

  function show(path: string): void {
    if (!left) navigate(path, { replace: true });
  }

  function dealt(path: string): void {
    settings.variant = variant;
    show(path);
  }

  async function resume(): Promise<boolean> {
    const games = await readGames();
    firstGame = games.length === 0 && !lastServerGame();
    const paths = asked.ok ? [] : games.filter(({ status }) => status === 'playing').map(pathOf);
    const path = paths.find((each) => each === lastDeviceTable()) ?? paths[0];
    if (path) show(path);
    return Boolean(path);
  }

  // The table's code loads while the cards are found. If it fails to arrive, the router says so.
  import('./TablePage.svelte').catch(() => undefined);
  $effect(() => () => (left = true));
</script>

<Waiting>
  <Load load={resume}>
    {#snippet children(resumed)}
      {#if !resumed}<Dealing
          deal={dealOnDevice}
          {variant}
          difficulty={firstGame ? 'easy' : undefined}
          ondealt={dealt}
        />{/if}
    {/snippet}
  </Load>
</Waiting>
