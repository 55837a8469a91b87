<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    /** The word on the button that does it. */
    verb: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, text, verb, onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('play.keepPlaying')}</Button>
    <Button
      kind="danger"
      onclick={() => {
        onconfirm();
        onclose();
      }}
    >
      {verb}
    </Button>
  {/snippet}
</Dialog>
