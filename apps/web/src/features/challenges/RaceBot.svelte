<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { VariantId } from '@spinneret/engine';
  import { BOT_LEVELS } from '@spinneret/protocol/constants';
  import { t } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { bot, chooseLevel } from './bot.svelte.ts';
  import { raceBot } from './starts.ts';

  const { variant }: { variant: VariantId } = $props();
  const options = BOT_LEVELS.map((value) => ({ value, label: t(`racemenu.botLevel.${value}`) }));
</script>

<div class="stack gap-2">
  <TaskButton icon={Bot} run={() => raceBot(variant)}>{t('racemenu.bot')}</TaskButton>
  <Choice label={t('racemenu.botLevel')} hideLabel {options} value={bot.level} onchange={chooseLevel} />
</div>
