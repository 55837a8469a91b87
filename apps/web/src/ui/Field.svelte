<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(), hint, error, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input {id} bind:value aria-invalid={Boolean(error)} aria-describedby="{id}-note" {...rest} />
  <p id="{id}-note" class={['small', error ? 'error' : 'muted']} aria-live="polite">{error || hint}</p>
</div>

<style>
  .field {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }

  .error {
    color: var(--danger);
  }
</style>
