import type { Component } from 'svelte';

/** Each page takes the `:name` parts of its path as props. The first path that fits wins. */
export const ROUTES: Record<string, () => Promise<{ default: Component<never> }>> = {
  '/': () => import('../play/HomePage.svelte'),
  '/game/:id': () => import('../play/GamePage.svelte'),
  '/daily': () => import('../daily/DailyPage.svelte'),
  '/daily/:date': () => import('../daily/DailyPage.svelte'),
  '/daily/:date/:variant': () => import('../daily/ResultsPage.svelte'),
  '/race': () => import('../races/RacesPage.svelte'),
  '/race/:id': () => import('../races/RacePage.svelte'),
  '/challenge/:id': () => import('../challenges/ChallengePage.svelte'),
  '/watch': () => import('../watch/WatchPage.svelte'),
  '/deal': () => import('../sharing/DealPage.svelte'),
  '/leaderboards': () => import('../boards/LeaderboardsPage.svelte'),
  '/me': () => import('../player/PlayerPage.svelte'),
  '/me/account': () => import('../identity/AccountPage.svelte'),
  '/player/:id': () => import('../player/PlayerPage.svelte'),
  '/link': () => import('../identity/LinkPage.svelte'),
  '/help': () => import('../help/HelpPage.svelte'),
  '/help/:topic': () => import('../help/TopicPage.svelte'),
};
