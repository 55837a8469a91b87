<script lang="ts">
  import { t } from '../i18n/index.ts';
</script>

<a href="/">{t('ui.name')}</a>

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

  /* An <img> would show as broken when the server is away and no worker has cached it. */
  a::before {
    content: '';
    width: 32px;
    height: 2.25rem;
    background: url('/favicon.svg') center / contain no-repeat;
  }
</style>
