<!-- @component A round, large: how the viewer stands in it, and the one thing to do next. -->
<script lang="ts">
  import { VARIANTS, isWhollyOpen } from '@spinneret/engine';
  import type { Round } from '@spinneret/protocol';
  import type { Snippet } from 'svelte';
  import { t, variantName } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { api } from '../../platform/session.svelte.ts';
  import FeaturedGame from '../../ui/FeaturedGame.svelte';
  import { describeTime } from '../../ui/local-time.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { describeRank } from './words.ts';

  interface Props {
    round: Round;
    /** Whether to offer the deal again once the try is over. */
    practice?: boolean;
    /** More buttons. */
    children?: Snippet;
  }

  const { round, practice = false, children }: Props = $props();
  const { id, number, variant, open, firstGame, leader, players } = $derived(round);
  const started = $derived(firstGame?.status === 'playing');
  const toPlay = $derived(open && (!firstGame || started));
  const standing = $derived.by(() => {
    if (started) return t('round.started');
    if (firstGame) return describeRank(round);
    if (!open) return t('round.missed');
    return leader ? t('round.leader', { name: leader.name, count: players }) : t('round.untried');
  });

  function play(): Promise<void> {
    return openNew('game', () => api('POST /rounds/:id/games', { params: { id }, body: {} }));
  }
</script>

<FeaturedGame {variant} kicker={t(open ? 'round.open' : 'round.closed', { number })} title={variantName(variant)}>
  <strong>{standing}</strong>
  {#if open}
    {t('round.closes', { when: describeTime(round.closesAt) })}
    {t('round.terms', { undo: round.undoAllowed ? 'yes' : 'no', hints: round.hintsAllowed ? 'yes' : 'no' })}
    {#if !firstGame && isWhollyOpen(VARIANTS[variant])}{t('variant.timedFromDeal')}{/if}
  {/if}
  {#snippet actions()}
    {#if toPlay}<TaskButton kind="primary" run={play}>{t(started ? 'round.continue' : 'round.play')}</TaskButton>{/if}
    {@render more()}
    {#if !toPlay && practice}<TaskButton run={play}>{t('round.practise')}</TaskButton>{/if}
  {/snippet}
</FeaturedGame>

{#snippet more()}{@render children?.()}{/snippet}

<style>
  strong {
    display: block;
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
