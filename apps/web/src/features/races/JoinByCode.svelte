<script lang="ts">
  import { ApiError } from '@spinneret/client';
  import type { Race } from '@spinneret/protocol';
  import { readCode } from '@spinneret/protocol/constants';
  import { messageOf, t } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { api } from '../../platform/session.svelte.ts';
  import FieldForm from '../../ui/FieldForm.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  /** Whoever cannot have a seat is shown the race all the same, and told why. */
  async function enter({ id, status, own }: Race): Promise<{ id: string }> {
    if (own) return { id };
    if (status !== 'waiting') toast(t(status === 'finished' ? 'race.code.finished' : 'race.code.begun'));
    else {
      await api('POST /races/:id/players', { params: { id }, body: {} }).catch((failure: unknown) => {
        if (!(failure instanceof ApiError && ['conflict', 'forbidden'].includes(failure.code))) throw failure;
        toast(messageOf(failure));
      });
    }
    return { id };
  }

  async function join(typed: string): Promise<void> {
    // People paste the link here too.
    const id = /\/race\/([\w-]+)/.exec(typed)?.[1];
    const code = readCode(typed);
    if (!code) throw new Error(t('race.code.empty'));
    try {
      const race = await (id
        ? api('GET /races/:id', { params: { id } })
        : api('GET /race-codes/:code', { params: { code } }));
      await openNew('race', () => enter(race));
    } catch (failure) {
      const unknown = failure instanceof ApiError && ['not_found', 'invalid_input'].includes(failure.code);
      throw unknown ? new Error(t('race.code.unknown')) : failure;
    }
  }
</script>

<FieldForm
  label={t('race.code.label')}
  hint={t('race.code.hint')}
  verb={t('race.code.join')}
  autocapitalize="characters"
  spellcheck="false"
  send={join}
/>
