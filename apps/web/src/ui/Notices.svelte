<!-- @component The banners and the current message, as rows of a page's frame. Every frame has one. -->
<script lang="ts">
  import { banners } from './banners.ts';
  import Toast from './Toast.svelte';
</script>

<Toast place="page" />
{#each banners as banner (banner)}<div class="banner on-felt">{@render banner()}</div>{/each}

<style>
  .banner {
    --target: 2.25rem;
    padding: 2px var(--space-1) 2px var(--space-3);
    border-block: 1px solid var(--line);
    background: var(--bar);
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
