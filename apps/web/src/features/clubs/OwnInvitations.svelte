<!-- @component The races that any of the visitor's clubs is asked to. -->
<script lang="ts">
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { ownClubs } from './own-clubs.ts';
  import RaceInvitations from './RaceInvitations.svelte';

  const REFRESH_EVERY = 10_000;
  const clubs = new LiveQuery(ownClubs, { nextIn: ({ length }) => (length > 0 ? REFRESH_EVERY : undefined) });
</script>

<RaceInvitations clubs={clubs.value ?? []} />
