<!-- @component A player's page with their ratings. With no id it is the visitor's own, and has their challenges. -->
<script lang="ts">
  import OwnChallenges from '../features/challenges/OwnChallenges.svelte';
  import UnsentLink from '../features/offline/UnsentLink.svelte';
  import { rounds } from '../features/offline/uploads.ts';
  import Ratings from '../features/pairing/Ratings.svelte';
  import PlayerPage from '../features/player/PlayerPage.svelte';

  const { id }: { id?: string } = $props();
</script>

<!-- Games that have just gone up belong in the figures. -->
{#key $rounds}<PlayerPage {id}>
    {#snippet notice()}{#if !id}<UnsentLink />{/if}{/snippet}
    {#snippet figures(playerId)}<Ratings id={playerId} />{/snippet}
    {#if !id}<OwnChallenges />{/if}
  </PlayerPage>{/key}
