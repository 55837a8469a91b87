<!-- @component A race by its link, with what a quick match adds to its result. -->
<script lang="ts">
  import MatchResult from '../features/pairing/MatchResult.svelte';
  import RacePage from '../features/races/RacePage.svelte';

  const { id }: { id: string } = $props();
</script>

<RacePage {id}>
  {#snippet rated(race)}<MatchResult {race} />{/snippet}
</RacePage>
