<!-- @component A field and its button. It sends once at a time, and shows a refusal under the field. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { messageOf } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Field from './Field.svelte';

  interface Props extends Omit<ComponentProps<typeof Field>, 'value'> {
    value?: string;
    verb: string;
    primary?: boolean;
    send: (typed: string) => Promise<unknown>;
  }

  const { value = '', verb, primary = false, send, ...field }: Props = $props();
  const given = $derived(value);
  let typed = $derived(given);
  let error = $state('');
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    error = await send(typed).then(() => '', messageOf);
    busy = false;
  }
</script>

<form class="one-field" onsubmit={submit}>
  <Field dir="auto" autocomplete="off" enterkeyhint="go" {...field} {error} bind:value={typed} />
  <Button kind={primary ? 'primary' : 'secondary'} type="submit" aria-busy={busy}>{verb}</Button>
</form>
