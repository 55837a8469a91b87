<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';

  let contact = $state<string | null>(null);

  function linkTo(address: string): string | undefined {
    if (/^https?:\/\/\S+$/.test(address)) return address;
    return /^[^\s@:]+@[^\s@]+$/.test(address) ? `mailto:${address}` : undefined;
  }

  // Asked for, since a page that comes from the browser's cache may be older than the setting.
  async function load(): Promise<void> {
    ({ contact } = await api('GET /me'));
  }

  onMount(() => void load().catch(() => undefined));
</script>

<!-- In a page as it is served, the server fills this in. -->
<div data-contact="">
  {#if contact}
    {const href = $derived(linkTo(contact))}
    <p>
      {t('help.contact')}
      {#if href}<a {href}>{contact}</a>{:else}{contact}{/if}
    </p>
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
