<!-- @component A link or a code, in plain sight, with a button that copies it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import { copyText } from './clipboard.ts';

  const { label, value }: { label: string; value: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input {id} {value} readonly onfocus={(event) => event.currentTarget.select()} />
  <Button icon={Copy} aria-label={t('ui.copyNamed', { label })} onclick={() => copyText(value)}>{t('ui.copy')}</Button>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }

  label {
    grid-column: 1 / -1;
    text-align: start;
  }

  input {
    text-overflow: ellipsis;
  }
</style>
