<!-- @component A drop-down of a few numbers. -->
<script lang="ts">
  import { formatNumber } from '../../i18n/index.ts';

  interface Props {
    label: string;
    value: number;
    /** The numbers on offer, or the highest of those from 0. */
    choices: number | readonly number[];
    nameOf?: (count: number) => string;
    onchange: (count: number) => void;
  }

  const { label, value, choices, nameOf = formatNumber, onchange }: Props = $props();
  const counts = $derived(typeof choices === 'number' ? [...Array(Math.max(choices, value) + 1).keys()] : choices);
</script>

<label>
  <span>{label}</span>
  <select {value} onchange={(event) => onchange(Number(event.currentTarget.value))}>
    {#each counts as count (count)}<option value={count}>{nameOf(count)}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.1;
  }

  span::first-letter {
    text-transform: uppercase;
  }

  label select {
    padding: 0 var(--space-1);
    background: var(--paper);
    color: var(--spades);
    font-size: var(--text-m);
    color-scheme: light;
  }
</style>
