<!-- @component A racer's own table. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import type { LiveGame } from '@spinneret/client';
  import { byProgress } from '@spinneret/engine';
  import type { Race } from '@spinneret/protocol';
  import { type Snippet, untrack } from 'svelte';
  import CoachedTable from '../../game/coach/CoachedTable.svelte';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import Notice from '../../game/play/Notice.svelte';
  import { contestDealer } from '../../game/rivals/contest-dealer.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { isDrawn } from '../../game/rivals/race-words.ts';
  import Standings from '../../game/rivals/Standings.svelte';
  import TableStrip from '../../game/rivals/TableStrip.svelte';
  import TimeLeft from '../../game/rivals/TimeLeft.svelte';
  import { formatDuration, joinSentences, t, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EndRace from './EndRace.svelte';
  import RacerPages from './RacerPages.svelte';
  import Rematch from './Rematch.svelte';

  interface Props {
    liveRace: LiveRace;
    race: Race;
    live: LiveGame;
    rated?: Snippet<[Race]>;
    onleave: () => void;
  }

  const { liveRace, race, live, rated, onleave }: Props = $props();
  const dealer = untrack(() => contestDealer(live, () => liveRace.timeUp));
  const shortcuts = [{ keys: ['S'], does: t('race.table.key'), run: () => (open = 'standings') }];
  let open = $state<'standings' | 'stop'>();
  let playingOn = $state(false);

  const { game, details, pending, trouble } = $derived($dealer);
  const running = $derived(race.status === 'running');
  const seconds = $derived(liveRace.secondsUntil(race.deadline));
  const stillPlaying = $derived(liveRace.othersPlaying);
  const last = $derived(game?.status === 'playing' && details?.status === 'playing' && stillPlaying === 0);
  /** A match stops by itself, unless the rival has resigned while ahead. */
  const toPass = $derived(
    liveRace.rivals.find(
      ({ game }) =>
        game.status === 'resigned' && liveRace.you && byProgress(game.progress, liveRace.you.game.progress) < 0,
    ),
  );
  const stopped = $derived(race.rated && details?.status === 'expired' && !liveRace.timeUp);
  const place = $derived(liveRace.you?.place ?? 0);
  const outcome = $derived.by(() => {
    if (isDrawn(liveRace.rivals)) return t('race.table.drawn');
    const winner = liveRace.rivals.find(({ place }) => place === 1);
    if (!winner) return running || race.rated ? undefined : t('race.table.nobody');
    return winner.you ? t('race.table.winnerYou') : t('race.table.winner', { name: winner.game.player.name });
  });
  const sentences = $derived(
    [
      trouble && pending > 0 && t(liveRace.timeUp ? 'race.table.unsentLate' : 'race.table.unsent'),
      outcome,
      place > 1 && !race.rated && t('race.table.place', { place }),
      !liveRace.timeUp &&
        !race.rated &&
        stillPlaying > 0 &&
        !liveRace.awaited &&
        t('race.table.playing', { count: stillPlaying }),
    ].filter(Boolean),
  );
</script>

{#if game}
  <CoachedTable
    {dealer}
    {game}
    {shortcuts}
    resultTitle={stopped ? t('race.table.matchOver') : undefined}
    title={t('race.table.title', { game: variantName(game.variant.id) })}
  >
    {#snippet status()}
      {#if running}<TimeLeft {seconds} />{/if}
      <TableStrip rivals={liveRace.rivals} place="bar" />
    {/snippet}

    {#snippet strip()}<TableStrip rivals={liveRace.rivals} place="above" />{/snippet}

    {#snippet notice()}
      {#if running && last && !playingOn && race.rated}
        {#if toPass}
          <Notice text={t('race.table.toPass', { name: toPass.game.player.name })}>
            <Button onclick={() => (playingOn = true)}>{t('race.table.playOn')}</Button>
          </Notice>
        {/if}
      {:else if running && last && !playingOn}
        <Notice text={outcome ?? t('race.table.alone')}>
          <Button kind="primary" onclick={() => (playingOn = true)}>{t('race.table.playOn')}</Button>
          <Button onclick={() => (open = 'stop')}>{t('race.table.end')}</Button>
        </Notice>
      {/if}
    {/snippet}

    {#snippet menu(close)}
      <MenuItem icon={ListOrdered} label={t('race.table.standings')} onclick={() => (close(), (open = 'standings'))} />
    {/snippet}

    {#snippet result()}
      <p role="status"><strong>{joinSentences(sentences)}</strong></p>
      {#if race.rated}{@render rated?.(race)}{:else}<EndRace {liveRace} {race} />{/if}
      <!-- Until the server has confirmed the ending, there is nowhere else to go. -->
      {#if liveRace.you?.game.status !== 'playing'}
        <div class="row">
          {#if !running && !race.rated}<Rematch {race} racer />{/if}
          <Button kind={running && !liveRace.awaited ? 'primary' : 'secondary'} onclick={onleave}>
            {t(running ? 'race.table.watch' : 'race.results')}
          </Button>
        </div>
      {/if}
    {/snippet}
  </CoachedTable>
{/if}

{#if open === 'standings'}
  <Dialog title={t('race.table.standings')} onclose={() => (open = undefined)}>
    {#if running}<p>{t('race.table.left', { time: formatDuration(seconds * 1000) })}</p>{/if}
    <RacerPages {race}>
      {#snippet children(racers)}<Standings rivals={liveRace.rivalsOf(racers)} />{/snippet}
    </RacerPages>
  </Dialog>
{:else if open === 'stop' && running}
  <ConfirmDialog
    title={t('race.table.endTitle')}
    text={t('race.table.endText')}
    verb={t('race.table.end')}
    keep={t('play.keepPlaying')}
    onconfirm={() => dealer.act({ kind: 'resign' })}
    onclose={() => (open = undefined)}
  />
{/if}
