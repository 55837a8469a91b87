<script lang="ts">
  import { MAX_NAME_LENGTH } from '@spinneret/protocol/constants';
  import { messageOf, t } from '../i18n/index.ts';
  import { api, session } from '../platform/session.svelte.ts';
  import Button from './Button.svelte';
  import Field from './Field.svelte';
  import { toast } from './toast.svelte.ts';

  const { name, autofocus, onsaved }: { name: string; autofocus?: boolean; onsaved?: () => void } = $props();
  let typed = $derived(name);
  let error = $state<string>();

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      session.me = await api('PATCH /me', { body: { name: typed } });
      // The server may have tidied it.
      typed = session.me.name;
      error = undefined;
      toast(t('ui.nameForm.saved'));
      onsaved?.();
    } catch (failure) {
      error = messageOf(failure);
    }
  }
</script>

<form class="one-field" onsubmit={save}>
  <Field
    label={t('ui.nameForm.label')}
    hint={t('ui.nameForm.hint', { most: MAX_NAME_LENGTH })}
    bind:value={typed}
    {error}
    {autofocus}
    dir="auto"
    autocomplete="nickname"
  />
  <Button kind="primary" type="submit">{t('ui.nameForm.save')}</Button>
</form>
