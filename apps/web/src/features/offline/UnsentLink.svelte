<!-- @component Leads to the games that are not in the player's history, since only this device has them. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { Unsent } from './unsent.svelte.ts';

  const unsent = new Unsent();
</script>

{#if unsent.games?.length}<p><a href="/offline/games">{t('offline.unsent', { count: unsent.games.length })}</a></p>{/if}
