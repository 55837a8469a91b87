<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Hand from '@lucide/svelte/icons/hand';
  import Link from '@lucide/svelte/icons/link';
  import Settings from '@lucide/svelte/icons/settings';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { VariantId } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { copyText } from '../../ui/clipboard.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Navigation from '../../ui/Navigation.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import { settings } from '../settings/settings.svelte.ts';
  import ShowOnWatch from '../settings/ShowOnWatch.svelte';
  import MenuItem from './MenuItem.svelte';

  interface Props {
    dealer: Dealer;
    variant: VariantId;
    onsettings: () => void;
    onclose: () => void;
    /** The items that act on the game. */
    children: Snippet;
  }

  const { dealer, variant, onsettings, onclose, children }: Props = $props();
  // Fetches the site's public address, for "Copy link". If that fails, the link uses this page's address.
  session.load().catch(() => undefined);
</script>

<Dialog title={t('play.menu')} {onclose}>
  <div class="items">
    {@render children()}
    {#if dealer.shareable}<MenuItem
        icon={Link}
        label={t('play.copyLink')}
        onclick={() => copyText(session.link(dealer.path), t('play.linkCopied'))}
      />{/if}
    <MenuItem icon={BookOpen} label={t('play.rules')} href="/help/{variant}" />
  </div>
  <div class="items">
    <MenuItem icon={Settings} label={t('play.settings')} onclick={onsettings} />
    <MenuItem
      icon={settings.sound ? Volume2 : VolumeX}
      label={settings.sound ? t('play.mute') : t('play.unmute')}
      onclick={() => (settings.sound = !settings.sound)}
    />
    <MenuItem
      icon={Hand}
      label={settings.leftHanded ? t('play.rightHanded') : t('play.leftHanded')}
      onclick={() => (settings.leftHanded = !settings.leftHanded)}
    />
  </div>
  <Navigation shape="tabs" />
  {#if $dealer.mine && $dealer.details && traitsOf($dealer.details).listed}<ShowOnWatch />{/if}
</Dialog>

<style>
  .items {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: calc(-1 * var(--space-2));
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
