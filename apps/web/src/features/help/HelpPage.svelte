<script lang="ts">
  import { VARIANT_IDS } from '@spinneret/engine';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import SettingsDialog from '../../game/settings/SettingsDialog.svelte';
  import { variantLine, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { HELP, OTHER_TOPICS } from './topics.ts';

  let settingsOpen = $state(false);
</script>

{#snippet link(topic: string, title: string, line: string)}
  <li><a class="panel" href="/help/{topic}"><strong>{title}</strong><span class="small muted">{line}</span></a></li>
{/snippet}

<Page {...HELP} lead="Every game has one goal: build each suit down from King to Ace.">
  {#snippet actions()}
    <Button href="/" onclick={() => (settings.guided = false)}>Show the guide</Button>
    <Button onclick={() => (settingsOpen = true)}>Settings</Button>
  {/snippet}
  <h2>The games</h2>
  <ul>
    {#each VARIANT_IDS as id (id)}{@render link(id, variantName(id), variantLine(id))}{/each}
  </ul>
  <h2>Playing</h2>
  <ul>
    {#each Object.entries(OTHER_TOPICS) as [topic, { title, description }] (topic)}
      {@render link(topic, title, description)}
    {/each}
  </ul>
  <p class="small muted">
    Spinneret is free software. The court figures are Adrian Kennard's, the icons are Lucide's, and the typefaces are
    Fraunces and Barlow.
  </p>
</Page>
{#if settingsOpen}<SettingsDialog onclose={() => (settingsOpen = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
    margin: 0 0 var(--space-3);
    padding: 0;
    list-style: none;
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }
</style>
