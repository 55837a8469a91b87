<!-- @component Makes an opened challenge wait for the player, and offers to decline it. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { waitingItems } from '../../ui/waiting.svelte.ts';

  const { id }: { id: string } = $props();
  const params = $derived({ id });

  async function receive(): Promise<void> {
    await api('PUT /me/challenges/:id', { params });
    await waitingItems.refresh();
  }

  async function decline(): Promise<void> {
    await api('DELETE /me/challenges/:id', { params });
    await waitingItems.refresh();
    toast(t('waiting.declined'));
  }

  $effect(() => void receive().catch(() => undefined));
</script>

{#if waitingItems.list?.some((item) => item.id === id)}
  <TaskButton kind="quiet" run={decline}>{t('waiting.decline')}</TaskButton>
{/if}
