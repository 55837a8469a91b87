<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly Value[];
    nameOf: (option: Value) => string;
    value: Value;
  }

  let { label, options, nameOf, value = $bindable() }: Props = $props();
  const id = $props.id();
  // A program may have chosen something that the list does not offer.
  const all = $derived(options.includes(value) ? options : [value, ...options]);
</script>

<div class="stack gap-1">
  <label for={id}>{label}</label>
  <select {id} bind:value>
    {#each all as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    flex: 1 1 8rem;
  }
</style>
