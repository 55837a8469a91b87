<!-- @component The games that only this device has: unfinished, waiting to be sent, or refused by the server. -->
<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import { messageOf, t, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import Page from '../../ui/Page.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { type DeviceGame, pathOf, uploadStateOf } from './device-game.ts';
  import { removeGame, saveGame, storageFailed } from './saved-games.ts';
  import { describeUploadState, exportGame } from './upload-state.ts';
  import { UnsentGames } from './unsent.svelte.ts';

  const unsent = new UnsentGames();
  let removing = $state<string>();

  function remove(): void {
    if (removing) removeGame(removing).catch((error: unknown) => toast(messageOf(error)));
  }
</script>

{#snippet entry(game: DeviceGame)}
  {const refused = $derived(uploadStateOf(game) === 'refused')}
  {#snippet open()}
    <Button href={pathOf(game)}>{t(game.status === 'playing' ? 'dealing.resume' : 'play.replay')}</Button>
  {/snippet}
  <Entry title={variantName(game.record.variant)} action={refused ? undefined : open}>
    {describeUploadState(game)}<br />{formatMoment(game.beganAt)}
    {#if refused}
      <span class="ways row">
        <Button onclick={() => exportGame(game)}>{t('offline.export')}</Button>
        <Button onclick={() => saveGame({ ...game, refusal: null })}>{t('ui.tryAgain')}</Button>
        {@render open()}
        <Button onclick={() => (removing = game.key)}>{t('offline.remove')}</Button>
      </span>
    {/if}
  </Entry>
{/snippet}

<Page title={t('offline.games')} lead={t('offline.games.lead')} width="narrow">
  {#if $storageFailed}<p role="alert">{t('offline.storageFailed')}</p>{/if}
  {#if !unsent.games}
    <Loading />
  {:else if unsent.games.length > 0}
    <div class="panel" role="list">
      {#each unsent.games as game (game.key)}{@render entry(game)}{/each}
    </div>
  {:else}
    <Empty icon={Library} title={t('offline.games.none')}>
      <Button kind="primary" href="/offline">{t('connection.playOffline')}</Button>
    </Empty>
  {/if}
</Page>

{#if removing}
  <ConfirmDialog
    title={t('offline.remove.title')}
    text={t('offline.remove.text')}
    verb={t('offline.remove')}
    keep={t('offline.remove.keep')}
    onconfirm={remove}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  .ways {
    margin-top: var(--space-2);
  }
</style>
