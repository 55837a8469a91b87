<script lang="ts">
  import { parseVariant } from '@spinneret/engine';
  import PagedBoard from '../features/boards/PagedBoard.svelte';
  import Results from '../features/daily/Results.svelte';
  import { api } from '../platform/session.svelte.ts';
  import { isDate } from '../ui/dates.ts';
  import NotFound from '../ui/NotFound.svelte';
  import BoardClub, { chosenClub } from './BoardClub.svelte';

  const { date, variant }: { date: string; variant: string } = $props();
  const parsed = $derived(parseVariant(variant));
</script>

{#if parsed.ok && parsed.value.daily && isDate(date)}
  {const params = $derived({ date, variant: parsed.value.id })}
  <Results {...params}>
    {#snippet board(title, closed)}
      <div class="stack">
        <BoardClub />
        <PagedBoard
          {title}
          {closed}
          variant={params.variant}
          load={(query) =>
            api('GET /dailies/:date/:variant/leaderboard', { params, query: { ...query, club: chosenClub() } })}
        />
      </div>
    {/snippet}
  </Results>
{:else}<NotFound />{/if}
