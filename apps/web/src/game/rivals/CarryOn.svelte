<!-- @component Takes up a game that ran out of time, as practice, from where it stopped. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { copyDeal } from '../dealer/copy-deal.ts';

  const { gameId }: { gameId: string } = $props();
</script>

<TaskButton run={() => copyDeal(gameId, true)}>{t('rival.carryOn')}</TaskButton>
