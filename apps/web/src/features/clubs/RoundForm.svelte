<!-- @component Opens one round, or sets how rounds repeat. -->
<script lang="ts">
  import type { Club } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { firstWeekday, messageOf, t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { localDate } from '../../ui/dates.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { fromField, localZone } from '../../ui/local-time.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import Select from '../../ui/Select.svelte';
  import { hourName } from '../../ui/moments.ts';
  import { weekdayName, zoneName } from './times.ts';

  interface Props {
    club: Club;
    /** Whether it changes the schedule that the club has. */
    changing: boolean;
    onsaved: () => Promise<unknown>;
    onclose: () => void;
  }

  const { club, changing, onsaved, onclose }: Props = $props();
  const EVENING = 18;
  const WEEKDAYS = Array.from({ length: 7 }, (_, index) => ((firstWeekday() - 1 + index) % 7) + 1);
  const HOURS = [...Array(24).keys()];
  const ZONES = Intl.supportedValuesOf('timeZone');
  // Fetches the zone's rules before they are needed.
  localZone();
  const formId = $props.id();
  const { schedule, id } = untrack(() => club);
  const params = { id };
  // Six days ahead, since today's weekday would end a weekly schedule's first round this evening.
  const nextWeek = new Date(Date.now() + 6 * 24 * 3_600_000);

  type Every = 'once' | 'week' | 'day';
  const usual: Every = schedule?.weekday === null ? 'day' : 'week';
  // A club has one schedule, so a round made beside it is a single one.
  const choices: Every[] = untrack(() => (changing ? ['week', 'day'] : schedule ? ['once'] : ['week', 'day', 'once']));
  let every = $state(choices.includes(usual) ? usual : 'once');
  let variant = $state(schedule?.variant ?? settings.variant);
  let undoAllowed = $state(schedule?.undoAllowed ?? true);
  let hintsAllowed = $state(schedule?.hintsAllowed ?? true);
  let weekday = $state(schedule?.weekday ?? (nextWeek.getDay() || 7));
  let hour = $state(schedule?.hour ?? EVENING);
  let chosenZone = $state(schedule?.timeZone);
  let closes = $state(`${localDate(nextWeek)}T${EVENING}:00`);
  const timeZone = $derived(chosenZone ?? localZone());
  let error = $state('');
  let busy = $state(false);

  async function save(send: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await send();
      await onsaved();
      onclose();
    } catch (failure) {
      error = messageOf(failure);
    }
    busy = false;
  }

  function send(): Promise<unknown> {
    const terms = { variant, undoAllowed, hintsAllowed };
    if (every === 'once') {
      return api('POST /clubs/:id/rounds', { params, body: { ...terms, closesAt: fromField(closes) } });
    }
    const times = { weekday: every === 'week' ? weekday : null, hour, timeZone };
    return api('PATCH /clubs/:id', { params, body: { schedule: { ...terms, ...times } } });
  }
</script>

<Dialog title={t(changing ? 'round.repeats.title' : 'round.form.title')} {onclose}>
  <form id={formId} class="stack gap-3" onsubmit={(event) => (event.preventDefault(), save(send))}>
    <VariantPicker bind:value={variant} />
    {#if choices.length > 1}
      <Choice
        label={t('round.form.every')}
        options={choices.map((value) => ({ value, label: t(`round.form.every.${value}`) }))}
        bind:value={every}
      />
    {/if}
    {#if every === 'once'}
      <Field
        type="datetime-local"
        max="9999-12-31T23:59"
        required
        label={t('round.form.closes')}
        hint={t('round.form.closesHint')}
        bind:value={closes}
      />
    {:else}
      <div class="row">
        {#if every === 'week'}
          <Select label={t('round.form.day')} options={WEEKDAYS} nameOf={weekdayName} bind:value={weekday} />
        {/if}
        <Select label={t('round.form.hour')} options={HOURS} nameOf={hourName} bind:value={hour} />
      </div>
      <Select
        label={t('round.form.zone')}
        options={ZONES}
        nameOf={zoneName}
        bind:value={() => timeZone, (zone) => (chosenZone = zone)}
      />
      <p class="small muted">{t('round.form.repeatHint', { running: changing ? 'yes' : 'no' })}</p>
    {/if}
    <div>
      <Switch label={t('round.form.undo')} bind:checked={undoAllowed} />
      <Switch label={t('round.form.hints')} bind:checked={hintsAllowed} />
    </div>
  </form>
  {#snippet actions()}
    {#if error}<p class="small" role="alert">{error}</p>{/if}
    {#if changing}
      <Button onclick={() => save(() => api('PATCH /clubs/:id', { params, body: { schedule: null } }))}>
        {t('round.form.stop')}
      </Button>
    {/if}
    <Button kind="primary" type="submit" form={formId} aria-busy={busy}>
      {t(changing ? 'round.form.save' : every === 'once' ? 'round.form.open' : 'round.form.repeat')}
    </Button>
  {/snippet}
</Dialog>

<style>
  [role='alert'] {
    flex-basis: 100%;
    color: var(--danger);
  }
</style>
