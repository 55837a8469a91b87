<!-- @component The items of a replay's menu that take its deal elsewhere. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Flag from '@lucide/svelte/icons/flag';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Link from '@lucide/svelte/icons/link';
  import Scale from '@lucide/svelte/icons/scale';
  import Spade from '@lucide/svelte/icons/spade';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { parseSeed } from '@spinneret/engine';
  import type { GameReply } from '@spinneret/protocol';
  import { copyDeal } from '../../game/dealer/copy-deal.ts';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { copyText } from '../../ui/clipboard.ts';
  import { Task } from '../../ui/task.svelte.ts';
  import { dealPath, exportRecord } from './deals.ts';

  interface Props {
    details: Omit<GameReply, 'view'>;
    mine: boolean;
    offerChallenge: (gameId: string) => Promise<void>;
  }

  const { details, mine, offerChallenge }: Props = $props();
  const { id, variant, seed, raceId, ghostGameId, dailyDate, mayShare } = $derived(details);
  // A stored seed such as `pysol：24` was taken for words, and would now deal other cards.
  const reread = $derived(parseSeed(seed ?? ''));
  const task = new Task();

  function copyLink(path: string): void {
    void copyText(session.link(path), t('sharing.linkCopied'));
  }
</script>

{#if details.mayHaveRecord}
  <MenuItem icon={Spade} label={t('sharing.playDeal')} onclick={() => task.run(() => copyDeal(id, false))} />
  {#if mine && details.status === 'expired'}
    <MenuItem icon={StepForward} label={t('sharing.carryOn')} onclick={() => task.run(() => copyDeal(id, true))} />
  {/if}
  {#if mayShare}
    <MenuItem
      icon={Ghost}
      label={t(mine ? 'sharing.challenge' : 'sharing.raceGhost')}
      onclick={() => task.run(() => offerChallenge(id))}
    />
  {/if}
  <MenuItem icon={Download} label={t('sharing.export')} onclick={() => task.run(() => exportRecord(id))} />
  {#if mayShare && reread.ok && reread.value === seed}
    <MenuItem icon={Link} label={t('sharing.copyLink')} onclick={() => copyLink(dealPath(variant, reread.value))} />
  {:else if dailyDate}
    <MenuItem icon={Link} label={t('sharing.copyDailyLink')} onclick={() => copyLink(`/daily/${dailyDate}`)} />
  {/if}
{/if}
{#if raceId}<MenuItem icon={Flag} label={t('sharing.goToRace')} href="/race/{raceId}" />{/if}
{#if ghostGameId}<MenuItem icon={Scale} label={t('sharing.compare')} href="/challenge/{ghostGameId}?game={id}" />{/if}
