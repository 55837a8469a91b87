<!-- @component What this device is notified of. The browser is asked only after a tap under the explanation. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import BellOff from '@lucide/svelte/icons/bell-off';
  import type { NotificationChoices } from '@spinneret/protocol';
  import { joinSentences, messageOf, t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import { hourName } from '../../ui/moments.ts';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { pushWorks, saveChoices, subscribe, unsubscribe } from './subscription.ts';

  let { saved }: { saved: NotificationChoices | null } = $props();
  const AT_FIRST = { rounds: true, races: true, dailyHour: null };
  const USUAL_HOUR = 9;
  const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
  /** Only Apple's browsers have this property. They offer push to a site on the home screen. */
  const installHelps = isSecureContext && 'standalone' in navigator && !navigator.standalone;

  /** On show at once, and put back if it cannot be saved. */
  let choices = $derived(saved);
  let fault = $state<string>();
  let saving: Promise<unknown> = Promise.resolve();

  async function start(): Promise<void> {
    fault = undefined;
    // Safari asks only during the tap itself, so nothing may be awaited before this.
    const permission = await Notification.requestPermission();
    if (permission === 'denied') fault = t('reminder.notify.blocked');
    if (permission !== 'granted') return;
    try {
      await session.ensurePlayer();
      const { publicKey } = await api('GET /me/reminders');
      await subscribe(publicKey).catch(() => (fault = t('reminder.notify.failed')));
      if (!fault) saved = await saveChoices(AT_FIRST);
    } catch (error) {
      fault = messageOf(error);
    }
  }

  async function stop(): Promise<void> {
    await saving;
    saved = await unsubscribe();
    toast(t('reminder.notify.stopped'));
  }

  /** Changes go up in turn, and the last decides what is shown. */
  function change(changes: Partial<NotificationChoices>): void {
    const wanted = (choices = { ...AT_FIRST, ...choices, ...changes });
    const own = (saving = saving.then(async () => {
      const held = await saveChoices(wanted).catch((error: unknown) => (toast(messageOf(error)), saved));
      if (saving === own) choices = saved = held;
    }));
  }
</script>

<section class="panel stack">
  <h2>{t('reminder.notify')}</h2>
  {#if !pushWorks()}
    <p>{joinSentences([t('reminder.notify.unavailable'), installHelps && t('reminder.notify.unavailable.apple')])}</p>
  {:else if choices}
    {const { rounds, races, dailyHour } = $derived(choices)}
    <p role="status">{t('reminder.notify.on')}</p>
    <div class="row"><TaskButton icon={BellOff} run={stop}>{t('reminder.notify.stop')}</TaskButton></div>
    <Switch
      label={t('reminder.notify.rounds')}
      hint={t('reminder.notify.rounds.hint')}
      bind:checked={() => rounds, (on) => change({ rounds: on })}
    />
    <Switch
      label={t('reminder.notify.races')}
      hint={t('reminder.notify.races.hint')}
      bind:checked={() => races, (on) => change({ races: on })}
    />
    <Switch
      label={t('reminder.notify.daily')}
      hint={t('reminder.notify.daily.hint')}
      bind:checked={() => dailyHour !== null, (on) => change({ dailyHour: on ? USUAL_HOUR : null })}
    />
    {#if dailyHour !== null}
      <Select
        label={t('reminder.notify.hour')}
        options={HOURS}
        nameOf={hourName}
        bind:value={() => dailyHour, (hour) => change({ dailyHour: hour })}
      />
    {/if}
  {:else}
    <p>{t('reminder.notify.about')}</p>
    <div class="row"><TaskButton kind="primary" icon={Bell} run={start}>{t('reminder.notify.start')}</TaskButton></div>
    {#if fault}<p class="callout" role="alert">{fault}</p>{/if}
  {/if}
</section>
