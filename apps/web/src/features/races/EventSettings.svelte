<!-- @component What the host of a public race needs: a title, a lock and made-up names. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { language, t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import FieldForm from '../../ui/FieldForm.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import type { SettingsDraft } from './settings-draft.svelte.ts';

  const { race, draft, onchange }: { race: Race; draft: SettingsDraft; onchange: () => Promise<void> } = $props();
  const { locked, madeUpNames } = $derived(draft.lobby);

  async function saveTitle(title: string): Promise<void> {
    await api('PATCH /races/:id', { params: { id: race.id }, body: { title } }).finally(onchange);
    toast(t('race.event.saved'));
  }
</script>

<Fold summary={t('race.event')}>
  <div class="stack gap-3">
    <Switch
      label={t('race.event.lock')}
      hint={t('race.event.lockHint')}
      bind:checked={() => locked, (locked) => draft.change({ locked })}
    />
    <!-- Someone who only leads while the host is away may not change these. -->
    {#if race.own?.rank === 1}
      <Switch
        label={t('race.event.madeUp')}
        hint={t('race.event.madeUpHint')}
        bind:checked={() => madeUpNames, (madeUpNames) => draft.change({ madeUpNames, language })}
      />
      <FieldForm label={t('race.event.title')} value={race.title ?? ''} verb={t('ui.nameForm.save')} send={saveTitle} />
    {/if}
  </div>
</Fold>
