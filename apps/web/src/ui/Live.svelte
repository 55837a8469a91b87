<!-- @component Like `Load`, and asks again whenever a topic changes, keeping the last value on show meanwhile. -->
<script lang="ts" generics="Value">
  import type { Topic } from '@spinneret/protocol/constants';
  import { type Snippet, untrack } from 'svelte';
  import Failure from './Failure.svelte';
  import Loading from './Loading.svelte';
  import { connection } from '../platform/session.svelte.ts';

  interface Props {
    load: () => Promise<Value>;
    topics: readonly Topic[];
    children: Snippet<[value: Value]>;
  }

  const { load, topics, children }: Props = $props();
  /** A busy board changes many times a second, and is read no more often than this. */
  const REST = 1500;

  let shown = $state.raw<{ value: Value } | { error: unknown }>();
  let attempt = $state(0);

  $effect(() => {
    let current = true;
    let busy = false;
    let stale = false;

    async function refresh(): Promise<void> {
      stale = busy;
      if (busy || !current) return;
      busy = true;
      const next = await load().then(
        (value) => ({ value }),
        (error: unknown) => (shown && 'value' in shown ? shown : { error }),
      );
      if (current) shown = next;
      await new Promise((resolve) => setTimeout(resolve, REST));
      busy = false;
      if (stale) await refresh();
    }

    void attempt;
    shown = undefined;
    void refresh();
    const stops = topics.map((topic) => untrack(() => connection.listen(topic, refresh)));
    return () => {
      current = false;
      for (const stop of stops) stop();
    };
  });
</script>

{#if !shown}
  <Loading />
{:else if 'value' in shown}
  {@render children(shown.value)}
{:else}
  <Failure error={shown.error} retry={() => attempt++} />
{/if}
