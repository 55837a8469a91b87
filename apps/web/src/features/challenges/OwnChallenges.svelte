<!-- @component The challenges that the visitor has sent and received. With none, it shows nothing. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import Send from '@lucide/svelte/icons/send';
  import { VARIANTS } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { formatDate, t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Failure from '../../ui/Failure.svelte';
  import LinkList from '../../ui/LinkList.svelte';
  import { verdictOn } from './verdict.ts';

  const lists = new LiveQuery(() => api('GET /me/challenges'));

  function known<Item extends { ghost: GameSummary }>(items: Item[] = []): (Item & { id: string })[] {
    return items.filter(({ ghost }) => ghost.variant in VARIANTS).map((item) => ({ ...item, id: item.ghost.id }));
  }
</script>

{#if lists.error}
  <Failure title={t('challenge.listsFailed')} error={lists.error} retry={lists.reload} />
{/if}
<LinkList
  title={t('challenge.received')}
  icon={Ghost}
  items={known(lists.value?.received)}
  describe={({ ghost, attempt }) => ({
    href: `/challenge/${ghost.id}`,
    name: t('challenge.from', { game: variantName(ghost.variant), name: ghost.player.name }),
    detail: attempt.status === 'playing' ? t('challenge.unfinished') : verdictOn(attempt, ghost, attempt.player.id),
  })}
/>
<LinkList
  title={t('challenge.sent')}
  icon={Send}
  items={known(lists.value?.sent)}
  describe={({ ghost, takers }) => ({
    href: `/challenge/${ghost.id}`,
    name: t('challenge.dated', {
      game: variantName(ghost.variant),
      date: formatDate(ghost.beganAt, { dateStyle: 'medium' }),
    }),
    detail: t('challenge.takers', { takers }),
  })}
/>
