<!-- @component A puzzle on the table. Mount it afresh for each. -->
<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { VARIANTS } from '@spinneret/engine';
  import { untrack } from 'svelte';
  import Control from '../../game/play/Control.svelte';
  import PositionTable from '../../game/position/PositionTable.svelte';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import type { Posed } from './posed.ts';
  import { Solving } from './solving.svelte.ts';

  interface Props {
    puzzle: Posed;
    /** A daily puzzle's. */
    link?: string;
    onnext: () => unknown;
  }

  const { puzzle: given, link, onnext }: Props = $props();
  const puzzle = untrack(() => given);
  const solving = new Solving(puzzle);
  const { dealer } = solving;
  const { moves, playerRating, variant } = puzzle;
  const leaving = new Task();
  let confirming = $state(false);

  const goal = t(`puzzle.goal.${puzzle.goal}`, { moves });
  const made = $derived(dealer.line.length);
  const { status: progress, showing, shownMove } = $derived(solving);
  const rating = $derived(solving.answer?.rating ?? playerRating);

  function aboutRating(): string | undefined {
    if (playerRating === undefined) return undefined;
    if (puzzle.tried || solving.ended > 1) return t('puzzle.rating.kept');
    if (solving.unsent) return t('puzzle.rating.unsent');
    if (solving.answer?.rating === undefined) return undefined;
    const change = solving.answer.rating - playerRating;
    const signed = `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
    return t('puzzle.rating.changed', { rating: String(solving.answer.rating), change: signed });
  }

  function detail(): string | undefined {
    if (shownMove) return t('puzzle.solution.step', { move: made + 1, moves });
    if (showing) return t('puzzle.solution.end');
    if (progress !== 'open') return aboutRating();
    if (made > 0) return t('puzzle.movesLeft', { moves: moves - made });
    if (VARIANTS[variant].travels !== 'suit') return variantLine(variant);
    if (!solving.isFirst && playerRating !== undefined) return t('puzzle.rating.kept');
    return t('puzzle.difficulty', { rating: String(puzzle.rating) });
  }

  async function askToShow(): Promise<void> {
    if (solving.isFirst && playerRating !== undefined) confirming = true;
    else await solving.show();
  }

  function next(): void {
    void leaving.run(() => solving.handedIn().then(onnext));
  }
</script>

<PositionTable
  {dealer}
  title={t(link ? 'puzzle.heading.daily' : 'puzzle.heading', { game: variantName(variant) })}
  open={progress === 'open' && !showing}
  highlight={shownMove}
>
  {#snippet status()}
    <span data-testid="rating">
      {rating === undefined ? t('puzzle.offline') : t('puzzle.rating', { rating: String(rating) })}
    </span>
  {/snippet}

  {#snippet words()}
    <strong>
      {showing || progress === 'open' ? goal : t(progress === 'solved' ? 'puzzle.solved' : 'puzzle.failed')}
    </strong>
    <span class="detail">{detail()}</span>
  {/snippet}

  {#snippet controls()}
    {#if !solving.isFirst && progress !== 'solved'}
      <Control icon={SkipForward} label={t('puzzle.skip')} onclick={next} />
    {/if}
  {/snippet}

  {#if shownMove}
    <Button kind="primary" onclick={() => dealer.act(shownMove)}>{t('puzzle.solution.play')}</Button>
  {:else if progress === 'solved'}
    {#if showing}<Button onclick={() => solving.tryAgain()}>{t('puzzle.again')}</Button>{:else}{@render share()}{/if}
    <Button kind="primary" onclick={next}>{t(link ? 'puzzle.more' : 'puzzle.next')}</Button>
  {:else}
    <TaskButton run={askToShow}>{t('puzzle.show')}</TaskButton>
    {#if progress === 'open'}
      {@render share()}
    {:else}
      <Button kind="primary" onclick={() => solving.tryAgain()}>{t('puzzle.again')}</Button>
    {/if}
  {/if}
</PositionTable>

{#snippet share()}
  {#if link}<ShareButton url={link} text={goal} />{/if}
{/snippet}

{#if confirming}
  <ConfirmDialog
    title={t('puzzle.giveUp.title')}
    text={t('puzzle.giveUp.text')}
    verb={t('puzzle.show')}
    onconfirm={() => solving.show()}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  .detail {
    font-size: 0.9em;
  }
</style>
