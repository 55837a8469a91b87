<!-- @component Says, once, that the player whom this browser had is no longer known here. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { lostPlayer } from '../../platform/lost-player.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  function recover(): void {
    lostPlayer.dismiss();
    navigate('/link');
  }
</script>

<Dialog title={t('identity.lost')} onclose={() => lostPlayer.dismiss()}>
  <p>{t('identity.lost.why')}</p>
  <p>{t('identity.lost.how')}</p>
  {#snippet actions()}
    <Button onclick={() => lostPlayer.dismiss()}>{t('identity.lost.dismiss')}</Button>
    <Button kind="primary" onclick={recover}>{t('identity.lost.recover')}</Button>
  {/snippet}
</Dialog>
