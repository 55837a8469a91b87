<script lang="ts">
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { isUnreachable } from '../../platform/refused.ts';
  import { nextOnDevice } from './on-device.ts';
  import type { Posed } from './posed.ts';
  import PuzzleLoader from './PuzzleLoader.svelte';
  import { PATIENCE, nextRated } from './rated.ts';

  function next(): Promise<Posed> {
    const signal = AbortSignal.timeout(PATIENCE);
    return nextRated(signal).catch((error: unknown) => {
      if (isUnreachable(error) || signal.aborted) return nextOnDevice();
      throw error;
    });
  }

  const query = new LiveQuery(next, { inUse: true });
</script>

<PuzzleLoader {query} onnext={query.refresh} />
