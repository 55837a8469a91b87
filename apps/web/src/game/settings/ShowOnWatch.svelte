<!-- @component Whether strangers are shown the player's solo games. Someone who plays in private is not asked. -->
<script lang="ts">
  import { messageOf, t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte.ts';

  let checked = $derived(session.me?.showOnWatch ?? false);
  let saving = Promise.resolve();

  async function save(showOnWatch: boolean): Promise<void> {
    try {
      if (!session.me) await session.ensurePlayer();
      session.me = await api('PATCH /me', { body: { showOnWatch } });
    } catch (error) {
      checked = session.me?.showOnWatch ?? false;
      toast(messageOf(error));
    }
  }

  session.load().catch(() => undefined);
</script>

{#if !session.me?.private}
  <Switch
    label={t('ui.showOnWatch')}
    hint={t('ui.showOnWatch.hint')}
    bind:checked
    onchange={(wanted) => (saving = saving.then(() => save(wanted)))}
  />
{/if}
