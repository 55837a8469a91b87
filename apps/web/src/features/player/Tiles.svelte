<script lang="ts">
  const { figures }: { figures: Record<string, string | number> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, value] (name)}
    <div>
      <dt class="small muted">{name}</dt>
      <dd>{value.toLocaleString('en')}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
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
