<!-- @component The table or the replay of a game on this device. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Library from '@lucide/svelte/icons/library';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { untrack } from 'svelte';
  import CoachedTable from '../../game/coach/CoachedTable.svelte';
  import { noteDeviceTable } from '../../game/dealer/last-table.ts';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import Notice from '../../game/play/Notice.svelte';
  import Replay from '../../game/replay/Replay.svelte';
  import { t, variantName } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { connection } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { keepDealsReady, keepEveryGameReady } from './deals.ts';
  import type { DeviceDealer } from './device-dealer.ts';
  import { uploadStateOf } from './device-game.ts';
  import OtherGame from './OtherGame.svelte';
  import { storageFailed } from './saved-games.ts';
  import { describeUploadState, exportGame } from './upload-state.ts';
  import { startUploads } from './uploads.ts';

  const { dealer }: { dealer: DeviceDealer } = $props();
  /** The opening deal has landed by then, so the solver does not slow it. */
  const SETTLE = 2000;

  const { game, details, log, stored } = $derived($dealer);
  /** A game that ends in front of its player keeps its table, with the result on it. */
  const seenInPlay = untrack(() => game.status === 'playing');
  const variant = untrack(() => game.variant.id);
  const atTable = $derived(game.status === 'playing' || (seenInPlay && !route.query.has('replay')));
  const online = $derived($connection.status === 'online');
  const uploadState = $derived(uploadStateOf(stored));

  function playOnline(): void {
    noteDeviceTable(dealer.path, false);
    navigate('/');
  }

  startUploads();
  $effect(() => noteDeviceTable(dealer.path, game.status === 'playing' && game.seq > 0));
  $effect(() => {
    const timer = setTimeout(() => {
      keepDealsReady(variant);
      keepEveryGameReady();
    }, SETTLE);
    return () => clearTimeout(timer);
  });
</script>

{#snippet menu()}
  {#if online}<MenuItem icon={Wifi} label={t('offline.playOnline')} onclick={playOnline} />{/if}
  <MenuItem icon={Library} label={t('offline.games')} href="/offline/games" />
  {#if uploadState !== 'playing' || $storageFailed}
    <MenuItem icon={FileDown} label={t('offline.export')} onclick={() => exportGame(stored)} />
  {/if}
{/snippet}

{#if atTable}
  <CoachedTable
    {dealer}
    {game}
    {menu}
    title={stored.practice ? undefined : t('offline.title', { game: variantName(variant) })}
  >
    {#snippet notice()}
      {#if $storageFailed}<Notice icon={TriangleAlert} text={t('offline.storageFailed')} />{/if}
      <OtherGame untouched={game.seq === 0} onleave={playOnline} />
    {/snippet}
    {#snippet result()}
      <p class="small muted" aria-live="polite">{describeUploadState(stored)}</p>
      {#if uploadState === 'refused'}
        <Button icon={FileDown} onclick={() => exportGame(stored)}>{t('offline.export')}</Button>
      {:else if online}
        <Button icon={Wifi} onclick={playOnline}>{t('offline.playOnline')}</Button>
      {/if}
    {/snippet}
  </CoachedTable>
{:else}
  <Replay {dealer} {details} {log} {menu}>
    {#snippet byline()}<p>{describeUploadState(stored)}</p>{/snippet}
  </Replay>
{/if}
