<!-- @component Says, once, that the player whom this browser had is no longer known here. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { loss } from '../../platform/loss.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  function recover(): void {
    loss.accept();
    navigate('/link');
  }
</script>

<Dialog title={t('identity.lost')} onclose={() => loss.accept()}>
  <p>{t('identity.lost.why')}</p>
  <p>{t('identity.lost.how')}</p>
  {#snippet actions()}
    <Button onclick={() => loss.accept()}>{t('identity.lost.dismiss')}</Button>
    <Button kind="primary" onclick={recover}>{t('identity.lost.recover')}</Button>
  {/snippet}
</Dialog>
