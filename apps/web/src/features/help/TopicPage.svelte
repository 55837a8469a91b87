<script lang="ts">
  import { VARIANTS, VARIANT_IDS } from '@spinneret/engine';
  import { variantLine } from '../../i18n/index.ts';
  import NotFound from '../../ui/NotFound.svelte';
  import Page from '../../ui/Page.svelte';
  import Article from './Article.svelte';
  import Controls from './Controls.svelte';
  import Family from './Family.svelte';
  import GameRules from './GameRules.svelte';
  import Scoring from './Scoring.svelte';
  import { ARTICLES, headOf } from './topics.ts';

  const { topic }: { topic: string } = $props();
  const TEXTS = { family: Family, controls: Controls, scoring: Scoring };

  const game = $derived(VARIANT_IDS.find((id) => id === topic));
  const other = $derived(ARTICLES.find((name) => name === topic));
</script>

{#if game}
  <Page {...headOf(game)} lead={variantLine(game)} width="narrow">
    <Article><GameRules variant={VARIANTS[game]} /></Article>
  </Page>
{:else if other}
  {const Text = $derived(TEXTS[other])}
  <Page {...headOf(other)} width="narrow"><Article><Text /></Article></Page>
{:else}
  <NotFound />
{/if}
