<!-- @component Takes up a game that ran out of time, as practice, from where it stopped. -->
<script lang="ts">
  import TaskButton from '../design/TaskButton.svelte';
  import { navigate } from '../shell/router.svelte.ts';
  import { api } from '../shell/session.svelte.ts';

  const { gameId }: { gameId: string } = $props();

  async function carryOn(): Promise<void> {
    const copy = await api('POST /games/:id/copies', { params: { id: gameId }, body: { carryOn: true } });
    navigate(`/game/${copy.id}`);
  }
</script>

<TaskButton run={carryOn}>Carry on as practice</TaskButton>
