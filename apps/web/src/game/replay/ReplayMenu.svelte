<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Link from '@lucide/svelte/icons/link';
  import type { Snippet } from 'svelte';
  import { session } from '../../platform/session.svelte.ts';
  import { copyText } from '../../ui/clipboard.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Navigation from '../../ui/Navigation.svelte';
  import type { Dealer, Details } from '../dealer/dealer.ts';
  import MenuItem from '../play/MenuItem.svelte';

  interface Props {
    dealer: Dealer;
    details: Details;
    /** The move on show. */
    seq: number;
    onclose: () => void;
    /** The items that act on the replay. */
    children: Snippet;
  }

  const { dealer, details, seq, onclose, children }: Props = $props();
  // Until the server has named its public address, this page's own will do.
  session.load().catch(() => undefined);

  function copyLink(query: string): void {
    const hidden = $dealer.mine && session.me?.private;
    const confirmation = hidden ? 'Link copied. Only you can see it while you play in private.' : 'Link copied.';
    void copyText(session.link(dealer.path + query), confirmation);
  }
</script>

<Dialog title="Menu" {onclose}>
  <div class="items">
    {@render children()}
    {#if dealer.shareable}
      <MenuItem icon={Link} label="Copy link to the replay" onclick={() => copyLink('')} />
      {#if seq > 0}<MenuItem
          icon={Link}
          label="Copy link to move {seq}"
          onclick={() => copyLink(`?move=${seq}`)}
        />{/if}
    {/if}
    {#if details.dailyDate}
      <MenuItem icon={CalendarDays} label="This daily’s results" href="/daily/{details.dailyDate}/{details.variant}" />
    {/if}
  </div>
  <Navigation shape="tabs" />
</Dialog>

<style>
  .items {
    display: grid;
    grid-template-columns: 1fr 1fr;
    border-bottom: 1px solid var(--line);
  }
</style>
