<!-- @component A player's games, the latest first. Their owner can resume the unfinished ones. -->
<script lang="ts">
  import { type VariantId, isNoUndoWin, ofKnownGames } from '@spinneret/engine';
  import type { GameStatus, GameSummary, ReplyOf } from '@spinneret/protocol';
  import { importKindOf } from '@spinneret/protocol/constants';
  import MarkTags from '../../game/rivals/MarkTags.svelte';
  import { describeResult, setsToWin } from '../../game/rivals/rival.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';
  import NoUndoMark from '../../ui/NoUndoMark.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import VariantPicker from '../../ui/VariantPicker.svelte';

  const { id, mine, withheld }: { id: string; mine: boolean; withheld: boolean } = $props();
  type Listed = ReplyOf<'GET /players/:id/games'>;
  const STATUSES = (['all', 'playing', 'won', 'resigned'] as const).map((value) => ({
    value,
    label: t(`player.history.${value}`),
  }));

  let status = $state<GameStatus | 'all'>('all');
  let variant = $state<VariantId | ''>('');

  function list(after?: string): Promise<Listed> {
    const query = { variant: variant || undefined, status: status === 'all' ? undefined : status, after };
    return api('GET /players/:id/games', { params: { id }, query });
  }

  function describe(game: GameSummary): string {
    if (game.status === 'won') return describeResult(game);
    return t(`player.game.${game.status}`, { sets: game.progress.sets, all: setsToWin(game) });
  }

  function titleOf(game: GameSummary): string {
    const name = variantName(game.variant);
    if (importKindOf(game) === 'practice') return t('player.game.practice', { name });
    return t('player.game.title', { origin: game.origin, name });
  }

  /** A list that can grow. */
  async function load(): Promise<Listed> {
    const listed = $state(await list());
    return listed;
  }

  async function extend(listed: Listed): Promise<void> {
    const { games, next } = await list(listed.next ?? undefined);
    listed.games.push(...games);
    listed.next = next;
  }
</script>

{#snippet entry(game: GameSummary)}
  {const ended = $derived(mine ? 'player.game.review' : 'player.game.replay')}
  {const resume = $derived(mine && game.status === 'playing')}
  <Entry title={titleOf(game)}>
    {describe(game)}
    {#if isNoUndoWin(game) && !importKindOf(game)}<NoUndoMark hints={game.hints} />{/if}
    <MarkTags hints={game.hints} marks={game.marks} />
    <br />{formatMoment(game.beganAt)}
    {#if game.difficulty}· {t('grade.deal', { difficulty: game.difficulty })}{/if}
    {#if game.ranked}· {t('player.game.ranked')}{/if}
    {#snippet action()}
      <Button kind={resume ? 'primary' : 'secondary'} href="/game/{game.id}">
        {t(resume ? 'player.game.resume' : game.status === 'playing' ? 'player.game.watch' : ended)}
      </Button>
    {/snippet}
  </Entry>
{/snippet}

<section class="panel stack gap-3" aria-label={t('player.history')}>
  <div class="head row">
    <h2>{t('player.history')}</h2>
    <VariantPicker bare label={t('player.history.games')} every={t('player.history.everyGame')} bind:value={variant} />
  </div>
  <Choice label={t('player.history.ending')} hideLabel options={STATUSES} bind:value={status} />
  {#if withheld}<p class="muted">{t('player.history.private')}</p>{/if}
  <Load {load}>
    {#snippet children(listed)}
      {#if listed.games.length > 0}
        <div role="list">
          {#each ofKnownGames(listed.games) as game (game.id)}{@render entry(game)}{/each}
        </div>
        {#if listed.next}<TaskButton run={() => extend(listed)}>{t('player.history.earlier')}</TaskButton>{/if}
      {:else if !withheld}
        <Empty title={t(status === 'all' && !variant ? 'player.history.empty' : 'player.history.noMatch')}>
          {#if mine}<Button kind="primary" href="/">{t('ui.playAGame')}</Button>{/if}
        </Empty>
      {/if}
    {/snippet}
  </Load>
</section>

<style>
  .head {
    justify-content: space-between;
  }
</style>
