<!-- @component Runs `load`, again whenever state that it reads changes, and shows its wait, its failure or its value. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Failure from './Failure.svelte';
  import Loading from './Loading.svelte';

  interface Props {
    load: () => Promise<Value>;
    label?: string;
    children: Snippet<[value: Value, reload: () => void]>;
  }

  const { load, label, children }: Props = $props();
  let loading = $derived(load());

  function reload(): void {
    loading = load();
  }
</script>

{#await loading}
  <Loading {label} />
{:then value}
  {@render children(value, reload)}
{:catch error}
  <Failure {error} retry={reload} />
{/await}
