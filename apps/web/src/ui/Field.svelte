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

<div class="field stack gap-1">
  <label for={id}>{label}</label>
  <input {id} bind:value aria-invalid={Boolean(error)} aria-describedby="{id}-note" {...rest} />
  <p id="{id}-note" class={['small', error ? 'error' : 'muted']} aria-live="polite">{error || hint}</p>
</div>

<style>
  .error {
    color: var(--danger);
  }
</style>
