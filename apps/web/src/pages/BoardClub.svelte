<!-- @component The choice of a club for a board, which the address keeps. -->
<script lang="ts" module>
  import { route } from '../platform/router.svelte.ts';

  export function chosenClub(): string | undefined {
    return route.query.get('club') ?? undefined;
  }
</script>

<script lang="ts">
  import { setQuery } from '../features/boards/query.ts';
  import ClubFilter from '../features/clubs/ClubFilter.svelte';
</script>

<ClubFilter club={chosenClub()} onchange={(club) => setQuery({ club, page: null })} />
