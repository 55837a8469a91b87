<!--
@component Room for the current message. A message never floats: it takes a place in the layout of a dialog if one is
open, else of the table in play, else of the page.
-->
<script lang="ts" module>
  const PRIORITY = { page: 0, table: 1, dialog: 2 };
  type Place = keyof typeof PRIORITY;

  const mounted = $state<{ id: string; place: Place }[]>([]);
  const foremost = $derived(mounted.toSorted((one, other) => PRIORITY[one.place] - PRIORITY[other.place]).at(-1));
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { messages } from './toast.svelte.ts';

  const { place }: { place: Place } = $props();
  const id = $props.id();

  onMount(() => {
    mounted.push({ id, place });
    return () => {
      const index = mounted.findIndex((each) => each.id === id);
      mounted.splice(index, 1);
    };
  });
</script>

{#key messages.shown}
  {#if messages.shown && foremost?.id === id}
    <div class={['toast', place]} aria-hidden="true" data-testid="toast"><p>{messages.shown.text}</p></div>
  {/if}
{/key}

<style>
  .toast {
    display: grid;
    place-items: center;
    font-size: var(--text-s);
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
  }

  p {
    padding: var(--space-2) var(--space-3);
    color: var(--on-felt);
    animation: appear 160ms ease-out;
  }

  .page,
  .dialog,
  .table p {
    background: #111a16;
  }

  .dialog,
  .table p {
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px #ffffff38;
  }

  .table {
    flex-basis: 100%;
  }

  @media (min-width: 46rem) and (min-height: 32.01rem) {
    .toast {
      font-size: var(--text-m);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
