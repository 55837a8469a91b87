<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { VariantId } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { startWaiting } from './queue.ts';

  const { variant }: { variant: VariantId } = $props();
</script>

<div class="stack gap-1">
  <TaskButton kind="primary" icon={Swords} run={() => startWaiting(variant)}>{t('pairing.anyone')}</TaskButton>
  <p class="small muted">{t('pairing.anyoneHelp')}</p>
</div>
