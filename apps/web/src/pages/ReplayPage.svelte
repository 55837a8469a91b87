<!-- @component The replay of a game on the server, with the ways to take its deal elsewhere. -->
<script lang="ts">
  import MessageSquareWarning from '@lucide/svelte/icons/message-square-warning';
  import type { SeenLog } from '@spinneret/engine';
  import type { GameReply } from '@spinneret/protocol';
  import { offerChallenge } from '../features/challenges/starts.ts';
  import DealActions from '../features/sharing/DealActions.svelte';
  import type { Dealer } from '../game/dealer/dealer.ts';
  import Byline from '../game/replay/Byline.svelte';
  import Replay from '../game/replay/Replay.svelte';
  import MenuItem from '../game/play/MenuItem.svelte';
  import { t } from '../i18n/index.ts';
  import ReportDialog from '../ui/ReportDialog.svelte';

  const { dealer, details, log }: { dealer: Dealer; details: Omit<GameReply, 'view'>; log: SeenLog } = $props();
  let reporting = $state(false);
</script>

<Replay {dealer} {details} {log}>
  {#snippet byline()}<Byline {details} />{/snippet}
  {#snippet menu()}
    <DealActions {details} mine={$dealer.mine} {offerChallenge} />
    {#if !$dealer.mine && !details.player.nameless}<MenuItem
        icon={MessageSquareWarning}
        label={t('report.player')}
        onclick={() => (reporting = true)}
      />{/if}
  {/snippet}
</Replay>

{#if reporting}<ReportDialog player={details.player} gameId={details.id} onclose={() => (reporting = false)} />{/if}
