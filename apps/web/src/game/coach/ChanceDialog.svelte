<!-- @component Asks before the chance to win is shown in a game where that counts as a hint. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { ChanceSwitch } from './chance-switch.svelte.ts';

  const { chanceSwitch, ranked }: { chanceSwitch: ChanceSwitch; ranked?: boolean } = $props();
</script>

<Dialog title={t('coach.chance.ask')} onclose={() => (chanceSwitch.asking = false)}>
  <p>{t(ranked ? 'coach.chance.ask.ranked' : 'coach.chance.ask.compared')}</p>
  {#snippet actions()}
    <Button onclick={() => (chanceSwitch.asking = false)}>{t('coach.chance.ask.no')}</Button>
    <Button kind="primary" onclick={() => chanceSwitch.agree()}>{t('coach.chance.ask.yes')}</Button>
  {/snippet}
</Dialog>
