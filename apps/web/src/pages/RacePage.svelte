<!-- @component A race by its link, with a club to invite to its lobby, and what a quick match adds to its result. -->
<script lang="ts">
  import InviteClub from '../features/clubs/InviteClub.svelte';
  import MatchResult from '../features/pairing/MatchResult.svelte';
  import RacePage from '../features/races/RacePage.svelte';

  const { id }: { id: string } = $props();
</script>

<RacePage {id}>
  {#snippet invite(race)}<InviteClub raceId={race.id} />{/snippet}
  {#snippet rated(race)}<MatchResult {race} />{/snippet}
</RacePage>
