<script lang="ts">
  import VariantPicker from '../design/VariantPicker.svelte';
  import { settings } from '../settings/settings.svelte.ts';
  import Page from '../shell/Page.svelte';
</script>

<Page title="Play"><VariantPicker bind:value={settings.variant} /></Page>
