<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Link from '@lucide/svelte/icons/link';
  import type { GameReply } from '@spinneret/protocol';
  import type { Snippet } from 'svelte';
  import { copyText } from '../../ui/clipboard.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import MenuItem from '../play/MenuItem.svelte';
  import DealActions from '../../features/sharing/DealActions.svelte';
  import Navigation from '../../ui/Navigation.svelte';
  import { session } from '../../platform/session.svelte.ts';

  interface Props {
    details: Omit<GameReply, 'view'>;
    mine: boolean;
    /** The move on show. */
    seq: number;
    onclose: () => void;
    /** The items that act on the replay. */
    children: Snippet;
  }

  const { details, mine, seq, onclose, children }: Props = $props();
  // Until the server has named its public address, this page's own will do.
  session.load().catch(() => undefined);

  function copyLink(query: string): void {
    const hidden = mine && session.me?.private;
    const confirmation = hidden ? 'Link copied. Only you can see it while you play in private.' : 'Link copied.';
    void copyText(session.link(`/game/${details.id}${query}`), confirmation);
  }
</script>

<Dialog title="Menu" {onclose}>
  <div class="items">
    <DealActions {details} {mine} />
    {@render children()}
    <MenuItem icon={Link} label="Copy link to the replay" onclick={() => copyLink('')} />
    {#if seq > 0}<MenuItem icon={Link} label="Copy link to move {seq}" onclick={() => copyLink(`?move=${seq}`)} />{/if}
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
