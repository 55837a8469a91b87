<!-- @component A club's round, with its board. Points go by its places, so it has no filters. -->
<script lang="ts">
  import BoardTable from '../features/boards/BoardTable.svelte';
  import RoundPage from '../features/clubs/RoundPage.svelte';

  const { id }: { id: string } = $props();
</script>

<RoundPage {id}>
  {#snippet table(board, caption)}<BoardTable {board} measure="score" {caption} />{/snippet}
</RoundPage>
