<!-- @component The address of the player's calendar feed. The server keeps only its hash, so it is shown once. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { locale } from '../../i18n/choice.ts';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  let { exists }: { exists: boolean } = $props();
  let url = $state<string>();

  async function make(): Promise<void> {
    await session.ensurePlayer();
    ({ url } = await api('POST /me/calendar', { body: { locale } }));
    exists = true;
  }

  async function remove(): Promise<void> {
    await api('DELETE /me/calendar');
    [url, exists] = [undefined, false];
  }
</script>

<section class="panel stack">
  <h2>{t('reminder.calendar')}</h2>
  <p>{t('reminder.calendar.about')}</p>
  {#if url}
    <div class="row">
      <Button kind="primary" icon={CalendarPlus} href={url.replace(/^https?/, 'webcal')}>
        {t('reminder.calendar.add')}
      </Button>
    </div>
    <p class="small muted">{t('reminder.calendar.help')}</p>
    <CopyField label={t('reminder.calendar.address')} value={url} />
  {:else if exists}
    <p class="small muted">{t('reminder.calendar.made')}</p>
  {/if}
  <div class="row">
    {#if exists}
      <ConfirmButton
        verb={t('reminder.calendar.replace')}
        title={t('reminder.calendar.replace.title')}
        text={t('reminder.calendar.warning')}
        onconfirm={make}
      />
      <ConfirmButton
        verb={t('reminder.calendar.stop')}
        title={t('reminder.calendar.stop.title')}
        text={t('reminder.calendar.warning')}
        onconfirm={remove}
      />
    {:else}
      <TaskButton icon={CalendarPlus} run={make}>{t('reminder.calendar.make')}</TaskButton>
    {/if}
  </div>
</section>
