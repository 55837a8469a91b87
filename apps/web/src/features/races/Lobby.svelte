<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Race } from '@spinneret/protocol';
  import { MAX_RACERS, MIN_RACERS } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import { playSound } from '../../game/play/sounds.ts';
  import Invitation from '../../game/rivals/Invitation.svelte';
  import Offline from '../../game/rivals/Offline.svelte';
  import { formatList } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { announce } from '../../ui/toast.svelte.ts';
  import Racers from './Racers.svelte';
  import type { Room } from './room.svelte.ts';
  import Terms from './Terms.svelte';
  import { comingsOf, describeTerms } from './words.ts';

  const { room, race }: { room: Room; race: Race } = $props();
  let told = untrack(() => race.players);

  const host = $derived(race.players.find(({ player }) => player.id === race.hostId)?.player.name ?? 'The host');
  const hosting = $derived(race.hostId === session.me?.id);
  const alone = $derived(race.players.length < MIN_RACERS);
  const full = $derived(race.players.length >= MAX_RACERS);
  const absent = $derived(race.players.filter((racer) => !racer.present && racer !== room.seat));
  const rematch = $derived(race.players.some(({ tally }) => tally > 0));

  /** The one thing to do next. */
  const step = $derived.by((): { text: string; verb?: string; route?: 'players' | 'start' } => {
    if (!room.seat && full) return { text: 'This race is full. Stay here to watch it.' };
    if (!room.seat) return { text: 'Join in, or stay here to watch.', verb: 'Join the race', route: 'players' };
    if (!hosting) return { text: `You are in. ${host} will start the race.` };
    if (alone) return { text: 'Waiting for a friend. You can leave this page to send the link: the race will keep.' };
    const away = `${formatList(absent.map(({ player }) => player.name))} ${absent.length > 1 ? 'are' : 'is'} away.`;
    return {
      text: absent.length > 0 ? `${away} If you start now, the clock will not wait.` : 'Everyone is here.',
      verb: 'Start the race',
      route: 'start',
    };
  });

  async function ask(route: 'players' | 'start' | 'leave'): Promise<void> {
    await session.ensurePlayer();
    await api(`POST /races/:id/${route}`, { params: { id: race.id }, body: {} }).finally(room.fresh.refresh);
  }

  $effect(() => {
    const news = comingsOf(told, race.players);
    told = race.players;
    if (!news) return;
    announce(news);
    // The host may be in another window, sending the link.
    untrack(() => playSound('set'));
  });
</script>

<Page title={rematch ? 'Rematch' : hosting ? 'Your race' : `Race with ${host}`} lead={describeTerms(race)}>
  <Offline />
  <div class={['lobby', { inviting: hosting && alone }]}>
    <section class="racers panel stack">
      <h2>Racers <span class="small muted">{race.players.length} of {MAX_RACERS}</span></h2>
      <Racers {race} onrename={room.fresh.refresh} />
      <p role="status" class="muted">{step.text}</p>
      {#if step.route}
        {const route = $derived(step.route)}
        <TaskButton kind="primary" icon={Flag} run={() => ask(route)}>{step.verb}</TaskButton>
      {/if}
      {#if room.seat && !alone}<TaskButton kind="quiet" run={() => ask('leave')}>Leave and watch</TaskButton>{/if}
    </section>

    <div class="invitation">
      <Invitation
        title="Invite friends"
        path="/race/{race.id}"
        text="Race me at Spider solitaire:"
        urgent={hosting && alone}
      >
        {#if race.code}
          <p class="small muted">Scan this, or type the code on the Race page:</p>
          <p class="code" data-testid="race-code">{race.code.slice(0, 3)} {race.code.slice(3)}</p>
        {/if}
      </Invitation>
    </div>

    <Terms {race} {hosting} onchange={room.fresh.refresh} />
  </div>
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  .racers {
    gap: var(--space-3);
  }

  h2 span {
    margin-left: var(--space-1);
    font-family: var(--font-text);
    font-weight: 400;
  }

  .code {
    font: 700 var(--text-xxl) / 1.2 var(--font-rank);
    letter-spacing: 0.06em;
    white-space: nowrap;
  }

  @media (max-width: 45.99rem) {
    .inviting .invitation {
      order: -1;
    }
  }

  @media (min-width: 46rem) {
    .lobby {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .invitation {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
