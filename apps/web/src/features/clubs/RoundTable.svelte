<!-- @component The table of a club's round, beside the ghost of its leader's progress. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { ApiError } from '@spinneret/client';
  import { type Game, progressOf } from '@spinneret/engine';
  import type { GameReply } from '@spinneret/protocol';
  import CoachedTable from '../../game/coach/CoachedTable.svelte';
  import type { Dealer } from '../../game/dealer/dealer.ts';
  import { runningTime } from '../../game/dealer/running-time.ts';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import Notice from '../../game/play/Notice.svelte';
  import { type Rival, describeRival } from '../../game/rivals/rival.ts';
  import TableStrip from '../../game/rivals/TableStrip.svelte';
  import TimeLeft from '../../game/rivals/TimeLeft.svelte';
  import { joinSentences, t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { serverTime } from '../../platform/server-time.ts';
  import { api, connection } from '../../platform/session.svelte.ts';
  import { readStored, writeStored } from '../../platform/storage.ts';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import { describeRank } from './words.ts';

  interface Props {
    dealer: Dealer;
    game: Game;
    details: Omit<GameReply, 'view'>;
  }

  const { dealer, game, details }: Props = $props();
  /** Seconds. A longer wait is no reason to hurry. */
  const CLOSING = 3600;
  /** Someone who has been removed may hear no more from the club. */
  const CHECK_EVERY = 30_000;

  const gameId = $derived(dealer.id);
  const query = new LiveQuery(() => api('GET /games/:id/round', { params: { id: gameId } }), {
    nextIn: () => CHECK_EVERY,
    rest: 1000,
  });
  const round = $derived(query.value);
  const roundId = $derived(round?.id);
  const clubId = $derived(round?.club.id);
  const gone = $derived.by(() => {
    const code = query.error instanceof ApiError && query.error.code;
    if (code === 'forbidden') return t('round.gone.removed');
    return code === 'not_found' ? t('round.gone.withdrawn') : undefined;
  });
  const leader = new LiveQuery(
    async () => (roundId ? (await api('GET /rounds/:id/ghost', { params: { id: roundId } })).ghost : null),
    { nextIn: () => undefined },
  );
  let hidden = $state(readStored('round-ghost') === false);

  const ghost = $derived(hidden ? null : leader.value);
  const playing = $derived(details.status === 'playing');
  const saved = $derived(!playing && $dealer.pending === 0);
  const elapsed = $derived(runningTime($dealer));
  const waiting = $derived(game.seq === 0 && elapsed === null);
  const secondsLeft = $derived(
    playing && details.deadline
      ? Math.max(0, Math.ceil((details.deadline - serverTime($dealer.clockOffset)) / 1000))
      : Infinity,
  );
  const rivals = $derived.by((): Rival[] => {
    const moment = ghost?.moments.findLast(({ at }, index) => index === 0 || at <= (elapsed ?? -1));
    if (!ghost || !moment) return [];
    const over = elapsed !== null && elapsed >= ghost.game.duration;
    const then = over ? ghost.game : { ...ghost.game, progress: moment.progress, status: 'playing' as const };
    return [
      { game: { ...details, progress: progressOf(game) }, you: true, place: null, time: null },
      { game: then, you: false, place: null, time: ghost.game.duration },
    ];
  });
  const shortcuts = $derived(
    ghost
      ? [{ keys: ['S'], does: t('round.ghost.standings'), run: () => toast(joinSentences(rivals.map(describeRival))) }]
      : [],
  );

  function toggleGhost(): void {
    hidden = !hidden;
    writeStored('round-ghost', !hidden);
  }

  $effect(() => (clubId ? connection.listen(`club:${clubId}`, query.refresh) : undefined));
  $effect(() => void (saved && query.refresh()));
  $effect(() => void (ghost && waiting && toast(t('round.ghost.waits', { name: ghost.game.player.name }))));
</script>

<CoachedTable
  {dealer}
  {game}
  {shortcuts}
  title={round && t('round.name', { number: round.number, game: variantName(round.variant) })}
  elapsed={elapsed ?? 0}
>
  {#snippet status()}
    {#if ghost}<TableStrip {rivals} place="bar" />{/if}
    {#if secondsLeft < CLOSING}<TimeLeft seconds={secondsLeft} />{/if}
  {/snippet}
  {#snippet strip()}
    {#if ghost}<TableStrip {rivals} place="above" />{/if}
    {#if gone && playing}<Notice text={gone} />{/if}
  {/snippet}
  {#snippet menu(close)}
    {#if leader.value}
      <MenuItem
        icon={Ghost}
        label={t(hidden ? 'round.ghost.show' : 'round.ghost.hide')}
        onclick={() => (close(), toggleGhost())}
      />
    {/if}
  {/snippet}
  {#snippet result()}
    {#if gone}
      <p class="callout stack gap-2" role="status"><b>{gone}</b></p>
    {:else if round}
      <div class="callout stack gap-2">
        <p role="status"><b>{round.firstGame?.id === gameId ? describeRank(round) : t('round.practice')}</b></p>
        <Button href="/round/{round.id}">{t('round.results')}</Button>
      </div>
    {/if}
  {/snippet}
</CoachedTable>
