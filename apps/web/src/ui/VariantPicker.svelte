<script lang="ts">
  import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
  import { t, variantLine, variantName } from '../i18n/index.ts';

  interface Props {
    value: VariantId;
    label?: string;
    /** A drop-down, for filters and forms. */
    compact?: boolean;
    onchange?: (value: VariantId) => void;
  }

  let { value = $bindable(), label = t('ui.game'), compact = false, onchange }: Props = $props();
  const name = $props.id();
</script>

{#if compact}
  <div class="compact">
    <label for={name}>{label}</label>
    <select id={name} bind:value onchange={(event) => onchange?.(event.currentTarget.value as VariantId)}>
      {#each VARIANT_IDS as id (id)}<option value={id}>{variantName(id)}</option>{/each}
    </select>
  </div>
{:else}
  <fieldset>
    <legend class="visually-hidden">{label}</legend>
    {#each VARIANT_IDS as id (id)}
      <label class="option">
        <input type="radio" {name} value={id} bind:group={value} onchange={() => onchange?.(id)} />
        <span>
          <strong>{variantName(id)}</strong>
          <span class="small muted">{variantLine(id)}</span>
        </span>
      </label>
    {/each}
  </fieldset>
{/if}

<style>
  .compact {
    display: grid;
    gap: var(--space-1);
  }

  .compact label {
    font-weight: 600;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .option {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0.15rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.25;
    cursor: pointer;
  }

  .option:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    margin: 0;
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
