<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    hint?: string;
    onchange?: (checked: boolean) => void;
  }

  let { label, checked = $bindable(), hint, onchange }: Props = $props();
</script>

<label>
  <span>
    {label}
    {#if hint}<span class="hint small muted">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked onchange={(event) => onchange?.(event.currentTarget.checked)} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: var(--target);
    padding-block: 0.3rem;
    cursor: pointer;
  }

  .hint {
    display: block;
    line-height: 1.3;
  }

  input {
    flex: none;
    width: 2.75rem;
    height: 1.625rem;
    margin: 0;
    border-radius: 1rem;
    background: radial-gradient(circle, var(--surface) 0.6rem, #0000 0.65rem) 0 / 1.625rem no-repeat var(--line-strong);
    appearance: none;
    cursor: inherit;
    transition: background 140ms;
  }

  input:checked {
    background-color: var(--accent);
    background-position: 100%;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
