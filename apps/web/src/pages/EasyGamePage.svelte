<!-- @component Where the lessons lead: an easy deal of one suit, whatever was played before. -->
<script lang="ts">
  import { dealOnDevice } from '../features/offline/deals.ts';
  import type { Deal } from '../game/dealer/dealer.ts';
  import { dealOnServer } from '../game/dealer/server-dealer.ts';
  import Dealing from '../game/play/Dealing.svelte';
  import Waiting from '../game/play/Waiting.svelte';
  import { isUnreachable } from '../platform/refused.ts';
  import { navigate } from '../platform/router.svelte.ts';

  const deal: Deal = (terms, signal) =>
    dealOnServer(terms, signal).catch((error: unknown) => {
      if (isUnreachable(error) && !signal.aborted) return dealOnDevice(terms, signal);
      throw error;
    });
</script>

<Waiting>
  <Dealing {deal} variant="spider-1" difficulty="easy" ondealt={(path) => navigate(path, { replace: true })} />
</Waiting>
