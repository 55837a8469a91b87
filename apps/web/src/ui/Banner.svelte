<!-- @component A notice that follows the player from page to page. Wherever it is mounted, it shows in the page's frame. -->
<script lang="ts">
  import { type Snippet, onMount } from 'svelte';
  import { banners } from './banners.ts';

  const { children }: { children: Snippet } = $props();

  onMount(() => {
    const content = children;
    banners.add(content);
    return () => banners.delete(content);
  });
</script>
