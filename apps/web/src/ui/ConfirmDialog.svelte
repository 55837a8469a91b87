<!-- @component The question before something that cannot be undone. -->
<script lang="ts">
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import TaskButton from './TaskButton.svelte';

  interface Props {
    title: string;
    text: string;
    /** The words on the button that does it, and on the one that does not. */
    verb: string;
    keep?: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  const { title, text, verb, keep = t('ui.cancel'), onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{keep}</Button>
    <TaskButton kind="danger" run={() => Promise.resolve(onconfirm()).finally(onclose)}>{verb}</TaskButton>
  {/snippet}
</Dialog>
