<script lang="ts">
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { isUnreachable } from '../../platform/refused.ts';
  import { nextOnDevice } from './on-device.ts';
  import PuzzleLoader from './PuzzleLoader.svelte';
  import { PATIENCE, nextRated } from './rated.ts';

  const query = new LiveQuery(() => {
    const signal = AbortSignal.timeout(PATIENCE);
    return nextRated(signal).catch((error: unknown) => {
      if (isUnreachable(error) || signal.aborted) return nextOnDevice();
      throw error;
    });
  });
</script>

<PuzzleLoader {query} onnext={query.refresh} />
