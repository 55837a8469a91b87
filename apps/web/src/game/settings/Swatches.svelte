<script lang="ts" generics="Value extends Settings['felt' | 'back']">
  import { t } from '../../i18n/index.ts';
  import type { Settings } from './options.ts';

  interface Props {
    label: string;
    kind: 'felt' | 'back';
    options: readonly Value[];
    value: Value;
  }

  let { label, kind, options, value = $bindable() }: Props = $props();
  const nameOf = (colour: Settings['felt' | 'back']): string => t(`play.colour.${colour}`);
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option (option)}
      <input
        type="radio"
        name={kind}
        value={option}
        bind:group={value}
        aria-label={nameOf(option)}
        title={nameOf(option)}
        {...{ [`data-${kind}`]: option }}
      />
    {/each}
  </div>
</fieldset>

<style>
  input {
    width: var(--target);
    height: var(--target);
    margin: 3px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
    forced-color-adjust: none;
  }

  input:checked {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent);
  }

  input:focus-visible {
    outline-offset: 6px;
  }

  input[name='felt'] {
    background: hsl(var(--felt-tone) 28%);
  }

  input[name='back'] {
    background: url('../../table/back.svg') center / cover var(--back);
  }
</style>
