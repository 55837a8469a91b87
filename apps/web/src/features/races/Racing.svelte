<!-- @component A racer's own table. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import type { LiveGame } from '@spinneret/client';
  import type { Game } from '@spinneret/engine';
  import type { Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import CoachedTable from '../../game/coach/CoachedTable.svelte';
  import { serverDealer } from '../../game/dealer/server-dealer.ts';
  import ConfirmDialog from '../../game/play/ConfirmDialog.svelte';
  import MenuItem from '../../game/play/MenuItem.svelte';
  import Notice from '../../game/play/Notice.svelte';
  import Standings from '../../game/rivals/Standings.svelte';
  import TableStrip from '../../game/rivals/TableStrip.svelte';
  import { formatDuration, ordinal, variantName } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { plural } from '../../ui/format.ts';
  import Rematch from './Rematch.svelte';
  import type { Room } from './room.svelte.ts';
  import TimeLeft from './TimeLeft.svelte';
  import { describeWinner } from './words.ts';

  interface Props {
    room: Room;
    race: Race;
    live: LiveGame;
    game: Game;
    onleave: () => void;
  }

  const { room, race, live, game, onleave }: Props = $props();
  const dealer = untrack(() => serverDealer(live));
  const shortcuts = [{ keys: ['S'], does: 'Standings and the time left', run: () => (open = 'standings') }];
  let open = $state<'standings' | 'stop'>();
  let playingOn = $state(false);

  const running = $derived(race.status === 'running');
  const seconds = $derived(room.secondsUntil(race.deadline));
  const stillPlaying = $derived(room.rivals.filter(({ you, game }) => !you && game.status === 'playing').length);
  const last = $derived(game.status === 'playing' && room.you?.game.status === 'playing' && stillPlaying === 0);
  const winner = $derived(describeWinner(room.rivals));
  const place = $derived(room.you?.place ?? 0);
  const verdict = $derived(
    [
      winner && `${winner}.`,
      place > 1 && `You are ${ordinal(place)}.`,
      running && stillPlaying > 0 && `${plural(stillPlaying, 'racer is', 'racers are')} still playing.`,
    ].filter(Boolean),
  );
</script>

<CoachedTable {dealer} {game} {shortcuts} title="Race: {variantName(game.variant.id)}">
  {#snippet status()}
    {#if running}<TimeLeft {seconds} />{/if}
    <TableStrip rivals={room.rivals} place="bar" />
  {/snippet}

  {#snippet strip()}<TableStrip rivals={room.rivals} place="above" />{/snippet}

  {#snippet notice()}
    {#if running && last && !playingOn}
      <Notice text={winner ? `${winner}.` : 'Everyone else has stopped.'}>
        <Button kind="primary" onclick={() => (playingOn = true)}>Play on</Button>
        <Button onclick={() => (open = 'stop')}>End the race</Button>
      </Notice>
    {/if}
  {/snippet}

  {#snippet menu(close)}
    <MenuItem icon={ListOrdered} label="Standings" onclick={() => (close(), (open = 'standings'))} />
  {/snippet}

  {#snippet result()}
    <p role="status"><strong>{verdict.join(' ')}</strong></p>
    <div class="row">
      {#if !running}<Rematch {race} racer />{/if}
      <Button kind={running ? 'primary' : 'secondary'} onclick={onleave}>
        {running ? 'Watch the others' : 'Results'}
      </Button>
    </div>
  {/snippet}
</CoachedTable>

{#if open === 'standings'}
  <Dialog title="Standings" onclose={() => (open = undefined)}>
    {#if running}<p>{formatDuration(seconds * 1000)} left.</p>{/if}
    <Standings rivals={room.rivals} />
  </Dialog>
{:else if open === 'stop' && running}
  <ConfirmDialog
    title="End the race?"
    text="You resign, and are placed by your sets, then cards turned, then score."
    verb="End the race"
    onconfirm={() => dealer.act({ kind: 'resign' })}
    onclose={() => (open = undefined)}
  />
{/if}
