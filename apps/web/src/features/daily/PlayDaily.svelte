<script lang="ts">
  import { t, variantName } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { api } from '../../platform/session.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import type { Daily } from './share.ts';

  const { date, daily, primary = false }: { date: string; daily: Daily; primary?: boolean } = $props();
  const verb = $derived(daily.unfinishedGame ? 'resume' : daily.firstGame ? 'playAgain' : 'play');

  function play(): Promise<void> {
    const params = { date, variant: daily.variant };
    return openNew('game', () => api('POST /dailies/:date/:variant/games', { params, body: {} }));
  }
</script>

<TaskButton
  kind={primary ? 'primary' : 'secondary'}
  run={play}
  aria-label={t(`daily.${verb}.named`, { name: variantName(daily.variant) })}
>
  {t(`daily.${verb}`)}
</TaskButton>
