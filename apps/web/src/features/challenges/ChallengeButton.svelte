<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { t } from '../../i18n/index.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { offerChallenge } from './starts.ts';

  const { gameId }: { gameId: string } = $props();
</script>

<div class="row"><TaskButton icon={Ghost} run={() => offerChallenge(gameId)}>{t('challenge.offer')}</TaskButton></div>
