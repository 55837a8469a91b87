<!-- @component The page's words, which the build also writes into its served HTML. -->
<script lang="ts">
  import { VARIANT_IDS } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import { formatList, t, variantName } from '../../i18n/index.ts';
  import Page from '../../ui/Page.svelte';

  const { children }: { children?: Snippet } = $props();
  const PARTS = ['plan', 'known', 'share'] as const;
</script>

<Page title={t('analyse.title')} lead={t('analyse.lead')} description={t('analyse.description')}>
  {@render children?.()}
  {#each PARTS as part (part)}
    <section>
      <h2>{t(`analyse.about.${part}.title`)}</h2>
      <p>{t(`analyse.about.${part}`)}</p>
    </section>
  {/each}
  <p class="small muted">{t('analyse.about.games', { games: formatList(VARIANT_IDS.map(variantName), 'unit') })}</p>
</Page>
