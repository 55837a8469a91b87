<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import Screen from '../../game/play/Screen.svelte';
  import { playSound } from '../../game/play/sounds.ts';
  import { describeRace, namesOf } from '../../game/rivals/race-words.ts';
  import { CROWD } from '../../game/rivals/rival.ts';
  import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import { formatNumber, messageOf, t } from '../../i18n/index.ts';
  import { connection } from '../../platform/session.svelte.ts';
  import Loading from '../../ui/Loading.svelte';
  import { announce } from '../../ui/toast.svelte.ts';

  const { liveRace, race }: { liveRace: LiveRace; race: Race } = $props();
  const seconds = $derived(liveRace.secondsUntil(race.startsAt));
  const title = $derived(seconds > 0 ? t('race.countdown.title', { seconds }) : t('race.countdown.on'));
  const count = $derived(seconds > 0 ? formatNumber(seconds) : t('race.countdown.go'));
  const first = untrack(() => seconds);
  const ownState = $derived(liveRace.own?.state);
  const away = $derived($connection.status === 'away' ? t('race.countdown.away') : null);
  const trouble = $derived($connection.cause ?? ownState?.error ?? ownState?.trouble ?? away);

  $effect(() => {
    // A racer who comes back to a running race is only waiting for the cards.
    if (first === 0) return;
    announce(seconds < first ? count : title);
    playSound(seconds === 0 ? 'deal' : 'place');
  });
</script>

<Screen {title}>
  <div class="countdown on-felt">
    {#if first > 0}{#key seconds}<p class="count" role="timer">{count}</p>{/key}{:else}<Loading />{/if}
    <p class="names">{namesOf(race.players, CROWD, race.total)}</p>
    <p class="muted">{describeRace(race)}</p>
    {#if race.rated}<p class="muted">{t('race.countdown.rated')}</p>{/if}
    {#if trouble}<p role="alert">{messageOf(trouble)}</p>{/if}
  </div>
</Screen>

<style>
  .countdown {
    display: grid;
    align-content: center;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-4);
    overflow: var(--clip);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .count {
    color: var(--accent);
    font: 600 min(10rem, 30vh) / 1.1 var(--font-display);
    animation: land 300ms ease-out;
  }

  .names {
    font-size: var(--text-l);
    font-weight: 600;
  }

  @keyframes land {
    from {
      transform: scale(1.4);
    }
  }
</style>
