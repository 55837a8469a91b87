<script lang="ts">
  import { t } from '../i18n/index.ts';

  const SIZE = 32;
</script>

<a href="/"><img src="/favicon.svg" alt="" width={SIZE} height={SIZE} />{t('ui.name')}</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: inherit;
    font: 600 var(--text-l) var(--font-display);
    text-decoration: none;
  }
</style>
