<script lang="ts">
  import { settings } from '../../game/settings/settings.svelte.ts';
  import SettingsDialog from '../../game/settings/SettingsDialog.svelte';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { groupGames } from '../../ui/game-groups.ts';
  import Page from '../../ui/Page.svelte';
  import Contact from './Contact.svelte';
  import { ARTICLES, headOf } from './topics.ts';

  let settingsOpen = $state(false);
</script>

{#snippet link(href: string, title: string, line: string)}
  <li><a class="panel" {href}><strong>{title}</strong><span class="small muted">{line}</span></a></li>
{/snippet}

<Page title={t('help.title')} description={t('help.description')} lead={t('help.lead')}>
  {#snippet actions()}
    <Button href="/" onclick={() => (settings.guided = false)}>{t('help.guide')}</Button>
    <Button onclick={() => (settingsOpen = true)}>{t('help.settings')}</Button>
  {/snippet}
  <ul class="plain-list">{@render link('/analyse', t('help.analyse'), t('help.analyse.line'))}</ul>
  {#each groupGames() as { name, games } (name)}
    <h2>{t(`variant.group.${name}`)}</h2>
    <ul class="plain-list">
      {#each games as id (id)}{@render link(`/help/${id}`, variantName(id), variantLine(id))}{/each}
    </ul>
  {/each}
  <h2>{t('help.playing')}</h2>
  <ul class="plain-list">
    {#each ARTICLES as topic (topic)}
      {const { title, description } = $derived(headOf(topic))}
      {@render link(`/help/${topic}`, title, description)}
    {/each}
  </ul>
  <h2>{t('help.about')}</h2>
  <ul>
    {@render link('/privacy', t('help.privacy'), t('help.privacy.line'))}
    {@render link('/api/v1/openapi.json', t('help.api'), t('help.api.line'))}
  </ul>
  <Contact />
  <p class="small muted">
    {t('help.credits')}
  </p>
</Page>
{#if settingsOpen}<SettingsDialog onclose={() => (settingsOpen = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    padding-block: var(--space-2);
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }
</style>
