<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { OPTIONS } from './options.ts';
  import { settings } from './settings.svelte.ts';
  import Swatches from './Swatches.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const THEMES = [
    { value: 'system', label: 'Automatic' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;
</script>

<Dialog title="Settings" wide {onclose}>
  <div class="halves">
    <div>
      <Switch label="Large print" bind:checked={settings.largePrint} />
      <Switch label="Four colours" hint="Orange diamonds and blue clubs" bind:checked={settings.fourColours} />
      <Switch label="Left-handed" hint="The stock and Undo on the left" bind:checked={settings.leftHanded} />
      <Switch label="One tap moves" hint="Press and hold to choose the place" bind:checked={settings.oneTap} />
      <Switch label="Dim blocked cards" hint="Those under the top run" bind:checked={settings.dimCards} />
      <Switch label="Show the clock" bind:checked={settings.showClock} />
      <Switch label="Show the score" bind:checked={settings.showScore} />
      <Switch label="Sound" bind:checked={settings.sound} />
    </div>
    <div class="stack">
      <Choice label="Theme" options={THEMES} bind:value={settings.theme} />
      <Swatches label="Felt" kind="felt" options={OPTIONS.felt} bind:value={settings.felt} />
      <Swatches label="Card back" kind="back" options={OPTIONS.back} bind:value={settings.back} />
    </div>
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }
</style>
