<script lang="ts">
  import MessageSquareWarning from '@lucide/svelte/icons/message-square-warning';
  import type { Race } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  const { race }: { race: Race } = $props();

  async function report(): Promise<void> {
    await session.ensurePlayer();
    await api('POST /races/:id/reports', { params: { id: race.id }, body: {} });
    toast(t('report.sent'));
  }
</script>

{#if race.title && race.hostId !== session.me?.id}
  <div><TaskButton kind="quiet" icon={MessageSquareWarning} run={report}>{t('report.race')}</TaskButton></div>
{/if}
