<!-- @component A club's page, with today's daily among its members. -->
<script lang="ts">
  import ClubPage from '../features/clubs/ClubPage.svelte';
  import ClubDaily from './ClubDaily.svelte';

  const { id }: { id: string } = $props();
</script>

<ClubPage {id}>
  {#snippet daily(played)}<ClubDaily club={id} {played} />{/snippet}
</ClubPage>
