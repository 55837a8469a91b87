<!-- @component Shows a `LiveQuery` answer: its wait, its failure or its value. -->
<script lang="ts" generics="Value">
  import type { Topic } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import { LiveQuery } from '../platform/live-query.svelte.ts';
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
  const query = new LiveQuery(() => load(), { topics: () => topics, rest: REST });

  let loadedFor = untrack(() => renewOn);
  $effect(() => {
    if (renewOn !== loadedFor) void query.refresh();
    loadedFor = renewOn;
  });
</script>

{#if query.answer}
  {@render children(query.answer.value, query.reload)}
{:else if query.error}
  <Failure error={query.error} retry={query.reload} />
{:else}
  <Loading {label} />
{/if}
