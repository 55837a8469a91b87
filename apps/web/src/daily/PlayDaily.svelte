<script lang="ts">
  import { VARIANTS } from '@spinneret/engine';
  import TaskButton from '../design/TaskButton.svelte';
  import { navigate } from '../shell/router.svelte.ts';
  import { api, session } from '../shell/session.svelte.ts';
  import type { Daily } from './share.ts';

  const { date, daily, primary = false }: { date: string; daily: Daily; primary?: boolean } = $props();
  const verb = $derived(daily.unfinishedGame ? 'Resume' : daily.firstGame ? 'Play again' : 'Play');

  async function play(): Promise<void> {
    await session.ensurePlayer();
    const game = await api('POST /dailies/:date/:variant/games', {
      params: { date, variant: daily.variant },
      body: {},
    });
    navigate(`/game/${game.id}`);
  }
</script>

<TaskButton kind={primary ? 'primary' : 'secondary'} run={play} aria-label="{verb}: {VARIANTS[daily.variant].name}">
  {verb}
</TaskButton>
