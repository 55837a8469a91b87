<script lang="ts">
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { localDate } from '../../ui/dates.ts';
  import PuzzleLoader from './PuzzleLoader.svelte';
  import { dailyPuzzle } from './rated.ts';

  // Today is read once, so that midnight does not take a puzzle away in the middle of a try.
  const { date = localDate(new Date()) }: { date?: string } = $props();
  const query = new LiveQuery(() => dailyPuzzle(date), { inUse: true });
</script>

<PuzzleLoader {query} link={session.link(`/puzzles/daily/${date}`)} onnext={() => navigate('/puzzles')} />
