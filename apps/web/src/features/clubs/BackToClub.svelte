<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Button from '../../ui/Button.svelte';

  const { club }: { club: { id: string; name: string } } = $props();
</script>

<Button icon={ChevronLeft} href="/club/{club.id}"><bdi class="truncate">{club.name}</bdi></Button>

<style>
  bdi {
    max-width: min(18rem, 65vw);
  }
</style>
