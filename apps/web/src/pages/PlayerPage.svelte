<!-- @component A player's page with their ratings. With no id it is the visitor's own, and has their challenges. -->
<script lang="ts">
  import OwnChallenges from '../features/challenges/OwnChallenges.svelte';
  import UnsentLink from '../features/offline/UnsentLink.svelte';
  import Ratings from '../features/pairing/Ratings.svelte';
  import PlayerPage from '../features/player/PlayerPage.svelte';
  import { sentLate } from '../platform/sent-late.svelte.ts';

  const { id }: { id?: string } = $props();
</script>

<!-- Games that have just gone up belong in the figures. -->
{#key sentLate.count}<PlayerPage {id}>
    {#snippet notice()}{#if !id}<UnsentLink />{/if}{/snippet}
    {#snippet figures(playerId)}<Ratings id={playerId} />{/snippet}
    {#if !id}<OwnChallenges />{/if}
  </PlayerPage>{/key}
