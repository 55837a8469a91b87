<!-- @component Chooses how many of the picked cards go to an empty column. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';

  const { count, run, onchange }: { count: number; run: number; onchange: (change: number) => void } = $props();
</script>

<div class="cut on-felt" role="group" aria-label={t('play.cut')}>
  <Button kind="quiet" icon={Minus} label={t('play.cut.fewer')} onclick={() => onchange(-1)} />
  {t('play.cut.count', { count, run })}
  <Button kind="quiet" icon={Plus} label={t('play.cut.more')} onclick={() => onchange(1)} />
</div>

<style>
  .cut {
    display: flex;
    align-items: center;
    border-radius: var(--radius-large);
    background: var(--bar);
    font-size: var(--text-s);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
