<script lang="ts">
  import type { GameSummary } from '@spinneret/protocol';
  import { chosenAmong } from '../../game/rivals/among.ts';
  import { session } from '../../platform/session.svelte.ts';
  import ShareButton from '../../ui/ShareButton.svelte';
  import { type Daily, shareText } from './share.ts';

  const { date, daily, game, primary }: { date: string; daily: Daily; game: GameSummary; primary?: boolean } = $props();
  // Until the server has named its public address, this page's own will do.
  session.load().catch(() => undefined);
</script>

<ShareButton
  kind={primary ? 'primary' : 'secondary'}
  text={shareText(date, game, daily, chosenAmong())}
  url={session.link(`/daily/${date}/${daily.variant}`)}
/>
