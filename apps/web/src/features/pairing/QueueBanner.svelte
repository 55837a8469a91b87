<!-- @component Keeps a player's place in the queue on every page, and calls them to the match without taking them there. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { playSound } from '../../game/play/sounds.ts';
  import { t } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import { askAgain, stopWaiting } from './queue.ts';
  import { waiting } from './waiting.svelte.ts';

  /** Well within a countdown. */
  const ASK_EVERY = 1500;

  let visibility = $state<typeof document.visibilityState>();

  const raceId = $derived(waiting.current?.raceId);
  const rematchOf = $derived(waiting.current?.rematchOf);
  const atHome = $derived(route.path === (rematchOf ? `/race/${rematchOf}` : '/race'));

  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const later = (): void => {
      timer = setTimeout(() => void askAgain().then(() => timer && later()), ASK_EVERY);
    };
    later();
    return () => (clearTimeout(timer), (timer = undefined));
  });
  $effect(() => void (raceId && untrack(() => playSound('set'))));
  $effect(() => void (rematchOf && !raceId && !atHome && untrack(stopWaiting)));
  // A tab in the background must not take the call from the one that the player is looking at.
  $effect(() => {
    const path = `/race/${raceId}`;
    if (!raceId || visibility !== 'visible' || !(atHome || route.path === path)) return;
    untrack(() => {
      if (atHome) navigate(path);
      waiting.set(null);
    });
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if raceId && !atHome}
  <Banner>
    <aside aria-label={t('pairing.anyone')}>
      <p role="alert"><strong>{t('pairing.found')}</strong><br /><span class="small">{t('pairing.foundHelp')}</span></p>
      <div class="row">
        <Button kind="primary" href="/race/{raceId}">{t('pairing.go')}</Button>
        <Button kind="quiet" icon={X} label={t('pairing.pass')} onclick={stopWaiting} />
      </div>
    </aside>
  </Banner>
{:else if !atHome && !rematchOf}
  <Banner>
    <aside aria-label={t('pairing.anyone')}>
      <a href="/race">{t('pairing.looking')}</a>
      <Button kind="quiet" icon={X} label={t('pairing.stop')} onclick={stopWaiting} />
    </aside>
  </Banner>
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px var(--space-2);
  }

  p {
    flex: 1 1 12rem;
    max-width: max-content;
  }

  .row {
    flex: none;
    gap: 0;
  }

  a {
    color: inherit;
    text-decoration: none;
  }
</style>
