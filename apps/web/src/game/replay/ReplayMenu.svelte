<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Link from '@lucide/svelte/icons/link';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { copyText } from '../../ui/clipboard.ts';
  import type { Dealer, Details } from '../dealer/dealer.ts';
  import Menu from '../play/Menu.svelte';
  import MenuItem from '../play/MenuItem.svelte';

  interface Props {
    dealer: Dealer;
    details: Details;
    /** The move on show, and its place among all the actions. */
    move: number;
    seq: number;
    onclose: () => void;
    /** The main items that act on the replay, and the rest. */
    children: Snippet;
    rest: Snippet;
  }

  const { dealer, details, move, seq, onclose, children, rest }: Props = $props();
  // Fetches the site's public address, for the links. If that fails, they use this page's address.
  session.load().catch(() => undefined);

  function copyLink(query: string): void {
    const unseen = $dealer.mine && session.me?.private;
    const confirmation = unseen ? t('replay.copiedPrivate') : t('ui.linkCopied');
    void copyText(session.link(dealer.path + query), confirmation);
  }
</script>

<Menu {onclose}>
  {@render children()}
  {#snippet more()}
    {@render rest()}
    {#if dealer.shareable}
      <MenuItem icon={Link} label={t('replay.copy')} onclick={() => copyLink('')} />
      {#if move > 0}<MenuItem
          icon={Link}
          label={t('replay.copyMove', { move })}
          onclick={() => copyLink(`?move=${seq}`)}
        />{/if}
    {/if}
    {#if details.dailyDate}
      <MenuItem
        icon={CalendarDays}
        label={t('replay.dailyResults')}
        href="/daily/{details.dailyDate}/{details.variant}"
      />
    {/if}
  {/snippet}
</Menu>
