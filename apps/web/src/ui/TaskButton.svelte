<!-- @component A button whose work takes a moment. It cannot be pressed twice, and says why if the work fails. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { Task } from './task.svelte.ts';

  type Props = Omit<ComponentProps<typeof Button>, 'onclick'> & { run: () => Promise<unknown> };

  const { run, ...rest }: Props = $props();
  const task = new Task();
</script>

<span class={{ busy: task.busy }}><Button {...rest} aria-busy={task.busy} onclick={() => task.run(run)} /></span>

<style>
  span {
    display: inline-grid;
  }

  .busy :global(.button) {
    opacity: 0.6;
    cursor: progress;
  }
</style>
