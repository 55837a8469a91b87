<script lang="ts">
  import { t } from '../i18n/index.ts';

  const SIZE = 32;
</script>

<a href="/"><img src="/favicon.svg" alt="" width={SIZE} height={SIZE} />{t('ui.name')}</a>

<style>
  /* Where the links beside it need the room, the name wraps out of sight and the icon stays. */
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    min-width: 32px;
    max-height: 2.25rem;
    overflow: hidden;
    color: inherit;
    font: 600 var(--text-l) var(--font-display);
    text-decoration: none;
  }
</style>
