<!-- @component The visitor's own page, with their challenges. -->
<script lang="ts">
  import OwnChallenges from '../features/challenges/OwnChallenges.svelte';
  import PlayerPage from '../features/player/PlayerPage.svelte';
</script>

<PlayerPage><OwnChallenges /></PlayerPage>
