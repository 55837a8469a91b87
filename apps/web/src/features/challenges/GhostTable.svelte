<!-- @component The playable table, beside the ghost of an earlier game on the same deal. -->
<script lang="ts">
  import { ApiError } from '@spinneret/client';
  import { type Game, progressOf } from '@spinneret/engine';
  import type { GameSummary } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import CoachedTable from '../../game/coach/CoachedTable.svelte';
  import type { Dealer } from '../../game/dealer/dealer.ts';
  import { runningTime } from '../../game/dealer/running-time.ts';
  import Notice from '../../game/play/Notice.svelte';
  import { type Rival, describeRival } from '../../game/rivals/rival.ts';
  import TableStrip from '../../game/rivals/TableStrip.svelte';
  import { momentAt } from '../../game/rivals/timeline.ts';
  import { joinSentences, t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Load from '../../ui/Load.svelte';
  import { announce, toast } from '../../ui/toast.svelte.ts';
  import { loadGhost } from './ghost.ts';
  import { outcomeOf } from './verdict.ts';

  interface Props {
    dealer: Dealer;
    game: Game;
    details: GameSummary;
    /** Null once that game has been deleted. */
    ghostId: string | null;
  }

  const { dealer, game, details, ghostId }: Props = $props();
  const firstGhostId = untrack(() => ghostId);
  const query = new LiveQuery(async () => (firstGhostId ? loadGhost(firstGhostId) : undefined), {
    nextIn: () => undefined,
  });
  const shortcuts = [
    { keys: ['S'], does: t('challenge.standings'), run: () => toast(joinSentences(rivals.map(describeRival))) },
  ];
  let alone = $state(false);

  const vanished = $derived.by(() => {
    const { error, refused, value } = query;
    if (!ghostId || (error instanceof ApiError && error.code === 'not_found')) return t('challenge.ghostDeleted');
    return refused || value?.timeline.length === 0 ? t('challenge.ghostWithdrawn') : null;
  });
  const ghost = $derived(vanished ? undefined : query.value);
  const playing = $derived(details.status === 'playing');
  const elapsed = $derived(runningTime($dealer));
  const moment = $derived(ghost && momentAt(ghost.timeline, elapsed));
  const name = $derived(
    ghost?.game.player.id === details.player.id ? t('challenge.yourGhost') : (ghost?.game.player.name ?? ''),
  );
  const rivals = $derived.by(() => {
    const you: Rival = { game: { ...details, progress: progressOf(game) }, you: true, place: null, time: null };
    if (!ghost || !moment) return [you];
    const { progress, status, at } = moment;
    const then = { ...ghost.game, progress, status, player: { ...ghost.game.player, name } };
    return [you, { game: then, you: false, place: null, time: at }];
  });

  const ghostStatus = $derived(moment?.status);
  const ghostSets = $derived(moment?.progress.sets);
  const waiting = $derived(game.seq === 0 && elapsed === null);

  $effect(() => void (name && waiting && toast(t('challenge.ghostWaits', { name }))));
  $effect(() => void (ghostSets && announce(t('challenge.ghostSet', { name, sets: ghostSets }))));
  $effect(() => {
    if (!playing || !ghostStatus || ghostStatus === 'playing') return;
    toast(t(ghostStatus === 'won' ? 'challenge.ghostWon' : 'challenge.ghostResigned', { name }));
  });
</script>

<CoachedTable {dealer} {game} {shortcuts} elapsed={elapsed ?? 0}>
  {#snippet status()}<TableStrip {rivals} place="bar" />{/snippet}
  {#snippet strip()}<TableStrip {rivals} place="above" />{/snippet}
  {#snippet notice()}
    {#if vanished && playing && !alone}
      <Notice text={vanished}><Button onclick={() => (alone = true)}>{t('challenge.playAlone')}</Button></Notice>
    {/if}
  {/snippet}
  {#snippet result()}
    {#if vanished}
      <p>{vanished}</p>
    {:else if ghost}
      <div role="status">
        {#if !playing}
          <Load load={() => api('GET /challenges/:id', { params: { id: firstGhostId ?? '' } })}>
            {#snippet children(challenge)}<strong>{outcomeOf(details, challenge, details.player.id)}</strong>{/snippet}
          </Load>
        {/if}
      </div>
      <div class="row">
        <Button href="/challenge/{ghostId}?game={dealer.id}">{t('challenge.seeComparison')}</Button>
      </div>
    {/if}
  {/snippet}
</CoachedTable>
