<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';

  const { race, racer }: { race: Race; racer: boolean } = $props();
  const task = new Task();
  const rematchId = $derived(race.rematchId);
  const known = untrack(() => rematchId);

  function ask(): void {
    void task.run(() => openNew('race', () => api('POST /races/:id/rematch', { params: { id: race.id }, body: {} })));
  }

  $effect(() => {
    if (rematchId !== known && untrack(() => racer && !task.busy)) toast(t('race.rematch.waiting'));
  });
</script>

{#if racer}
  <Button kind="primary" icon={Repeat} onclick={ask}>
    {t(rematchId && !task.busy ? 'race.rematch.join' : 'race.rematch')}
  </Button>
{:else if rematchId}
  <Button kind="primary" icon={Repeat} href="/race/{rematchId}">{t('race.rematch.watch')}</Button>
{/if}
