<script lang="ts">
  import { type Component, tick } from 'svelte';
  import { waiting } from '../features/pairing/waiting.svelte.ts';
  import { applySettings, reloadSettings } from '../game/settings/settings.svelte.ts';
  import { expectAllWords } from '../i18n/fetched.ts';
  import { t } from '../i18n/index.ts';
  import { lostPlayer } from '../platform/lost-player.svelte.ts';
  import { followLink, route } from '../platform/router.svelte.ts';
  import { readStored } from '../platform/storage.ts';
  import Announcer from '../ui/Announcer.svelte';
  import Button from '../ui/Button.svelte';
  import { guardDoubleTaps } from '../ui/double-tap.ts';
  import Failure from '../ui/Failure.svelte';
  import NotFound from '../ui/NotFound.svelte';
  import Page from '../ui/Page.svelte';
  import { matchPath } from './match.ts';
  import { prepareOffline } from './offline.ts';
  import { ROUTES } from './routes.ts';
  import { sendUnsentMoves } from './unsent.ts';
  import { cacheShell, takeUpdate, updateWhenRefused } from './updates.ts';

  interface Shown {
    page: Component<Record<string, string>>;
    parameters: Record<string, string>;
  }

  const FIRST_TABLE = /^\/($|game\/)/;
  const returning = readStored('player') !== null;

  let shown = $state.raw<Shown>();
  let unreachable = $state(false);

  async function pageFor(path: string): Promise<Shown> {
    for (const [pattern, load] of Object.entries(ROUTES)) {
      const parameters = matchPath(pattern, path);
      if (parameters) return { page: (await load()).default as Shown['page'], parameters };
    }
    return { page: NotFound, parameters: {} };
  }

  /** Nothing can wait yet for a newcomer at their first table. */
  function wantsBadge(path: string): boolean {
    return !/^\/(help|privacy)/.test(path) && (returning || !FIRST_TABLE.test(path));
  }

  /** The old page stays until the new one has arrived. */
  async function show(path: string): Promise<void> {
    await takeUpdate();
    if (!FIRST_TABLE.test(path)) expectAllWords();
    const next = await pageFor(path).catch(() => undefined);
    if (path !== route.path) return;
    const first = !shown;
    // A help page arrives with its text, which gives way in the very frame that shows the page.
    document.getElementById('served')?.remove();
    shown = next;
    unreachable = !next;
    if (next) prepareOffline(path);
    // The help pages do without the session and its socket.
    if (next && !/^\/(help|privacy)/.test(path)) import('../game/settings/sync.svelte.ts').catch(() => undefined);
    if (next && wantsBadge(path)) import('../features/reminders/badge.svelte.ts').catch(() => undefined);
    await tick();
    sendUnsentMoves(path);
    if (first) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector('main')?.focus({ preventScroll: true });
  }

  applySettings();
  cacheShell();
  updateWhenRefused();
  $effect(guardDoubleTaps);
  $effect(() => void show(route.path));
</script>

<svelte:window onpopstate={() => route.sync()} onstorage={reloadSettings} onclick={followLink} />

{#snippet failed(error: unknown)}
  <Page title={t('ui.broken')}>
    <Failure {error} retry={() => location.reload()}>
      {#if unreachable && route.path !== '/offline'}<Button href="/offline">{t('connection.playOffline')}</Button>{/if}
    </Failure>
  </Page>
{/snippet}

{#key shown}
  <svelte:boundary {failed} onerror={(error) => reportError(error)}>
    {#if shown}<shown.page {...shown.parameters} />{/if}
  </svelte:boundary>
{/key}
{#if unreachable}{@render failed(t('ui.pageUnfetched'))}{/if}
{#if lostPlayer.pending && route.path !== '/link'}
  {#await import('../features/identity/LostPlayer.svelte') then { default: LostPlayer }}
    <LostPlayer />
  {:catch}
    <!-- It is shown at the next visit. -->
  {/await}
{/if}
{#if waiting.current}
  {#await import('../features/pairing/QueueBanner.svelte') then { default: QueueBanner }}
    <QueueBanner />
  {:catch}
    <!-- Nothing asks then, so the place in the queue lapses. -->
  {/await}
{/if}
<Announcer />
