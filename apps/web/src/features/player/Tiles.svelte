<script lang="ts">
  import type { Label } from '@spinneret/words';
  import { formatNumber, t } from '../../i18n/index.ts';

  type NameIn<Key> = Key extends `player.figure.${infer Name}` ? Name : never;
  type Figure = NameIn<Label>;

  const { figures, across }: { figures: Partial<Record<Figure, string | number>>; across: number } = $props();
</script>

<dl style:--across={across}>
  {#each Object.entries(figures) as [name, value] (name)}
    <div>
      <dt class="small muted">{t(`player.figure.${name as Figure}`)}</dt>
      <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    justify-content: space-between;
    gap: var(--space-4) var(--space-2);
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt {
    font-size: clamp(var(--text-xs), 2vw, var(--text-s));
    line-height: 1.2;
  }

  dd {
    font: 600 clamp(var(--text-l), 4vw, var(--text-xl)) var(--font-display);
  }
</style>
