<!-- @component The medal of a win without undo. It is gold only if no hint was used. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { t } from '../i18n/index.ts';

  const { hints }: { hints: number | null } = $props();
  const label = $derived(hints ? t('mark.noUndoWinHinted', { hints }) : t('ui.noUndoWin'));
</script>

<span class={{ hinted: hints }} role="img" aria-label={label} title={label}>
  <Award size="1.15em" aria-hidden="true" />
</span>

<style>
  span {
    display: inline-flex;
    color: var(--gold);
    vertical-align: -0.2em;
  }

  .hinted {
    color: var(--muted);
  }
</style>
