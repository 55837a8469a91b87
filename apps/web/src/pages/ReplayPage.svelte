<!-- @component The replay of a game on the server, with the ways to take its deal elsewhere. -->
<script lang="ts">
  import type { SeenLog } from '@spinneret/engine';
  import type { GameReply } from '@spinneret/protocol';
  import { offerChallenge } from '../features/challenges/starts.ts';
  import DealActions from '../features/sharing/DealActions.svelte';
  import type { Dealer } from '../game/dealer/dealer.ts';
  import Byline from '../game/replay/Byline.svelte';
  import Replay from '../game/replay/Replay.svelte';

  const { dealer, details, log }: { dealer: Dealer; details: Omit<GameReply, 'view'>; log: SeenLog } = $props();
</script>

<Replay {dealer} {details} {log}>
  {#snippet byline()}<Byline {details} />{/snippet}
  {#snippet menu()}<DealActions {details} mine={$dealer.mine} {offerChallenge} />{/snippet}
</Replay>
