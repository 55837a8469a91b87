<!-- @component A button that asks before it does something lasting. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';

  const question: Omit<ComponentProps<typeof ConfirmDialog>, 'onclose'> = $props();
  let asking = $state(false);
</script>

<Button onclick={() => (asking = true)}>{question.verb}</Button>

{#if asking}<ConfirmDialog {...question} onclose={() => (asking = false)} />{/if}
