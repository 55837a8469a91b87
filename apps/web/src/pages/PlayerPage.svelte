<!-- @component A player's page with their ratings. With no id it is the visitor's own, and has their challenges. -->
<script lang="ts">
  import OwnChallenges from '../features/challenges/OwnChallenges.svelte';
  import Ratings from '../features/pairing/Ratings.svelte';
  import PlayerPage from '../features/player/PlayerPage.svelte';

  const { id }: { id?: string } = $props();
</script>

<PlayerPage {id}>
  {#snippet figures(playerId)}<Ratings id={playerId} />{/snippet}
  {#if !id}<OwnChallenges />{/if}
</PlayerPage>
