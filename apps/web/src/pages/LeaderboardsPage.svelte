<!-- @component The boards, which can be narrowed to a club. -->
<script lang="ts">
  import LeaderboardsPage from '../features/boards/LeaderboardsPage.svelte';
  import BoardClub, { chosenClub } from './BoardClub.svelte';
</script>

<LeaderboardsPage club={chosenClub()}><BoardClub /></LeaderboardsPage>
