<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { t } from '../i18n/index.ts';
</script>

<span role="img" aria-label={t('ui.noUndoWin')} title={t('ui.noUndoWin')}>
  <Award size="1.15em" aria-hidden="true" />
</span>

<style>
  span {
    display: inline-flex;
    color: var(--gold);
    vertical-align: -0.2em;
  }
</style>
