<!-- @component A button that asks before it does something lasting. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  const { verb, title, text, run }: { verb: string; title: string; text: string; run: () => Promise<unknown> } =
    $props();
  let asking = $state(false);
</script>

<Button onclick={() => (asking = true)}>{verb}</Button>

{#if asking}
  <Dialog {title} onclose={() => (asking = false)}>
    <p>{text}</p>
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>{t('club.cancel')}</Button>
      <TaskButton kind="danger" run={() => run().finally(() => (asking = false))}>{verb}</TaskButton>
    {/snippet}
  </Dialog>
{/if}
