<script lang="ts">
  import { ApiError } from '@spinneret/client';
  import { MAX_RACERS } from '@spinneret/protocol/constants';
  import { messageOf } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';

  let typed = $state('');
  let error = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // People paste the link here too.
    const id = /\/race\/([\w-]+)/.exec(typed)?.[1];
    const code = typed.replace(/[^\p{L}\p{N}]/gu, '');
    error = code ? '' : 'Type the code that the host sees.';
    if (error) return;
    try {
      const race = await (id
        ? api('GET /races/:id', { params: { id } })
        : api('GET /race-codes/:code', { params: { code } }));
      await openNew('race', async () => {
        const open = race.status === 'waiting' && race.players.length < MAX_RACERS;
        return open ? api('POST /races/:id/players', { params: { id: race.id }, body: {} }) : race;
      });
    } catch (failure) {
      const unknown = failure instanceof ApiError && ['not_found', 'invalid_input'].includes(failure.code);
      error = unknown ? 'No race has this code. A code lasts for a day.' : messageOf(failure);
    }
  }
</script>

<form class="one-field" onsubmit={join}>
  <Field
    label="Code"
    bind:value={typed}
    {error}
    hint="Case and spaces do not matter."
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
  />
  <Button type="submit">Join</Button>
</form>
