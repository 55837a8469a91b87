<!-- @component A game on this device, by its key. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { noteDeviceTable } from '../../game/dealer/last-table.ts';
  import Waiting from '../../game/play/Waiting.svelte';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { type DeviceDealer, deviceDealer } from './device-dealer.ts';
  import { pathOf } from './device-game.ts';
  import DeviceTable from './DeviceTable.svelte';
  import { readGame } from './saved-games.ts';

  const { key }: { key: string } = $props();

  async function open(): Promise<DeviceDealer> {
    const stored = await readGame(key);
    if (!stored) throw new Error(key);
    return deviceDealer(stored);
  }

  const opening = untrack(open);
  // "Play" must not lead here again.
  opening.catch(() => noteDeviceTable(pathOf({ key }), false));
</script>

{#await opening}
  <Waiting><Loading /></Waiting>
{:then dealer}
  <DeviceTable {dealer} />
{:catch}
  <Waiting>
    <Failure title={t('dealing.cannotShow')} error={t('offline.missing')}>
      <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
    </Failure>
  </Waiting>
{/await}
