<!-- @component The sheet behind a table's Menu button. On a small screen it has nine entries at most. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Navigation from '../../ui/Navigation.svelte';
  import MenuItem from './MenuItem.svelte';
  import { roomy } from './roomy.ts';

  interface Props {
    onclose: () => void;
    /** Up to three `MenuItem`s, which with More and the five places make nine. */
    children: Snippet;
    /** The rest, which a small screen has on a second sheet. */
    more: Snippet;
  }

  const { onclose, children, more }: Props = $props();
  let showsMore = $state(false);
</script>

{#if showsMore}
  <Dialog title={t('ui.more')} {onclose}><div class="items">{@render more()}</div></Dialog>
{:else}
  <Dialog title={t('play.menu')} {onclose}>
    <div class="items">
      {@render children()}
      {#if roomy.current}
        {@render more()}
      {:else}
        <MenuItem icon={Ellipsis} label={t('ui.more')} onclick={() => (showsMore = true)} />
      {/if}
    </div>
    {#if !roomy.current}<div class="places"><Navigation shape="tabs" /></div>{/if}
  </Dialog>
{/if}

<style>
  .items {
    display: flex;
    flex-wrap: wrap;
  }

  .places {
    margin: calc(-1 * var(--space-2));
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
