<!-- @component A game that is only looked at, drawn as the player's settings ask. -->
<script lang="ts">
  import type { Game, Play } from '@spinneret/engine';
  import TableView from '../../table/TableView.svelte';
  import { describeTable } from '../input/speech.ts';
  import { settings } from '../settings/settings.svelte.ts';

  const { game, highlight, numbered }: { game: Game; highlight?: Play | null; numbered?: boolean } = $props();
</script>

<TableView
  variant={game.variant}
  table={game.table}
  {settings}
  label={describeTable(game)}
  {highlight}
  {numbered}
  celebrate={game.status === 'won'}
/>
