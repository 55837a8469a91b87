<!-- @component Leads to the games that are not in the player's history, since only this device has them. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { UnsentGames } from './unsent.svelte.ts';

  const unsent = new UnsentGames();
</script>

{#if unsent.games?.length}<p><a href="/offline/games">{t('offline.unsent', { count: unsent.games.length })}</a></p>{/if}
