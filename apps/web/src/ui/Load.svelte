<!-- @component Shows a `Fresh` answer: its wait, its failure or its value. -->
<script lang="ts" generics="Value">
  import type { Topic } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { Fresh } from '../platform/fresh.svelte.ts';
  import Failure from './Failure.svelte';
  import Loading from './Loading.svelte';

  interface Props {
    /** Runs again whenever state that it reads changes. */
    load: () => Promise<Value>;
    /** When one of these changes, the value is renewed in place. */
    topics?: readonly Topic[];
    /** So it is when this changes, provided that `load` reads it untracked. */
    renewOn?: string;
    label?: string;
    children: Snippet<[value: Value, reload: () => void]>;
  }

  const { load, topics = [], renewOn, label, children }: Props = $props();
  /** A busy board changes many times a second, and is read no more often than this. */
  const REST = 1500;
  const fresh = new Fresh(() => load(), { topics: () => topics, rest: REST });

  let loadedFor = untrack(() => renewOn);
  $effect(() => {
    if (renewOn !== loadedFor) void fresh.refresh();
    loadedFor = renewOn;
  });
</script>

{#if fresh.answer}
  {@render children(fresh.answer.value, fresh.reload)}
{:else if fresh.error}
  <Failure error={fresh.error} retry={fresh.reload} />
{:else}
  <Loading {label} />
{/if}
