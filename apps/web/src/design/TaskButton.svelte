<!-- @component A button whose work takes a moment. It cannot be pressed twice, and says why if the work fails. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { messageOf } from './format.ts';
  import { toast } from './toast.svelte.ts';

  type Props = Omit<ComponentProps<typeof Button>, 'onclick'> & { run: () => Promise<unknown> };

  const { run, ...rest }: Props = $props();
  let busy = $state(false);

  async function onclick(): Promise<void> {
    if (busy) return;
    busy = true;
    await run().catch((error: unknown) => toast(messageOf(error)));
    busy = false;
  }
</script>

<span class={{ busy }}><Button {...rest} aria-busy={busy} {onclick} /></span>

<style>
  span {
    display: inline-grid;
  }

  .busy :global(.button) {
    opacity: 0.6;
    cursor: progress;
  }
</style>
