<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    hideLabel?: boolean;
    onchange?: (value: Value) => void;
  }

  let { label, options, value = $bindable(), hideLabel = false, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="options">
    {#each options as option (option.label)}
      <label class={{ chosen: option.value === value }}>
        <input type="radio" {name} value={option.value} bind:group={value} onchange={() => onchange?.(option.value)} />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: calc(var(--target) - 6px);
    padding: 0 var(--space-3);
    border-radius: calc(var(--radius) - 3px);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
