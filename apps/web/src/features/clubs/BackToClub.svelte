<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Button from '../../ui/Button.svelte';

  const { club }: { club: { id: string; name: string } } = $props();
</script>

<Button icon={ChevronLeft} href="/club/{club.id}"><bdi>{club.name}</bdi></Button>

<style>
  bdi {
    max-width: min(18rem, 65vw);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
