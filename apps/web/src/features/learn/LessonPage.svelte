<script lang="ts">
  import NotFound from '../../ui/NotFound.svelte';
  import { LESSONS } from './lessons.ts';
  import LessonTable from './LessonTable.svelte';

  const { id }: { id: string } = $props();
  const lesson = $derived(LESSONS.find((each) => each.id === id));
</script>

{#if lesson}<LessonTable {lesson} />{:else}<NotFound />{/if}
