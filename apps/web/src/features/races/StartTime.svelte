<!-- @component Lets the host set a race's start ahead, change it or take it back. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import { messageOf, t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { fromField, toField } from '../../ui/local-time.svelte.ts';

  const { id, start, onchange }: { id: string; start: number | null; onchange: () => Promise<void> } = $props();
  const HOUR = 3_600_000;
  const formId = $props.id();

  let open = $state(false);
  let typed = $state('');
  let error = $state('');

  function begin(): void {
    typed = toField(start ?? Math.ceil(Date.now() / HOUR) * HOUR);
    error = '';
    open = true;
  }

  async function save(scheduledAt: number | null): Promise<void> {
    try {
      await api('PATCH /races/:id', { params: { id }, body: { scheduledAt } });
      await onchange();
      open = false;
    } catch (failure) {
      error = messageOf(failure);
    }
  }
</script>

<Button icon={CalendarClock} onclick={begin}>{t(start ? 'race.schedule.change' : 'race.schedule.set')}</Button>

{#if open}
  <Dialog title={t('race.schedule.title')} onclose={() => (open = false)}>
    <form id={formId} onsubmit={(event) => (event.preventDefault(), save(fromField(typed)))}>
      <Field
        type="datetime-local"
        max="9999-12-31T23:59"
        required
        label={t('race.schedule.label')}
        hint={t('race.schedule.hint')}
        bind:value={typed}
        {error}
      />
    </form>
    {#snippet actions()}
      {#if start}<Button onclick={() => save(null)}>{t('race.schedule.remove')}</Button>{/if}
      <Button kind="primary" type="submit" form={formId}>{t('race.schedule.save')}</Button>
    {/snippet}
  </Dialog>
{/if}
