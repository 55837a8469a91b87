<script lang="ts">
  import type { Report } from '@spinneret/protocol';
  import MarkTags from '../../game/rivals/MarkTags.svelte';
  import { describeResult } from '../../game/rivals/rival.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { act } from './acting.svelte.ts';

  const { game }: { game: Report['games'][number] } = $props();
  const call = $derived({ params: { id: game.id }, body: {} });
  const ended = $derived(game.status !== 'playing');
</script>

<Entry title={t('player.game.title', { origin: game.origin, name: variantName(game.variant) })}>
  {describeResult(game)}
  <MarkTags hints={game.hints} marks={game.marks} />
  <br />{formatMoment(game.beganAt)}
  {#if game.ranked}· {t('player.game.ranked')}{/if}
  {#if game.voided}· <strong>{t('moderation.voided.true')}</strong>{/if}
  {#if game.cleared}· {t('moderation.cleared.true')}{/if}
  <span class="row">
    <Button href="/game/{game.id}">{t(ended ? 'player.game.replay' : 'player.game.watch')}</Button>
    {#if ended && !game.voided}
      <TaskButton run={() => act(api('POST /moderation/games/:id/void', call))}>{t('moderation.void')}</TaskButton>
    {/if}
    {#if game.marks.some((mark) => mark !== 'program')}
      <TaskButton run={() => act(api('POST /moderation/games/:id/clear', call))}>{t('moderation.clear')}</TaskButton>
    {/if}
  </span>
</Entry>

<style>
  .row {
    margin-top: var(--space-2);
  }
</style>
