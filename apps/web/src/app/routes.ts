import type { Component } from 'svelte';

/** Each page takes the `:name` parts of its path as props. The first path that fits wins. */
export const ROUTES: Record<string, () => Promise<{ default: Component<never> }>> = {
  '/': () => import('../pages/HomePage.svelte'),
  '/game/:id': () => import('../pages/GamePage.svelte'),
  '/daily': () => import('../features/daily/DailyPage.svelte'),
  '/daily/:date': () => import('../features/daily/DailyPage.svelte'),
  '/daily/:date/:variant': () => import('../pages/ResultsPage.svelte'),
  '/race': () => import('../pages/RacesPage.svelte'),
  '/race/:id': () => import('../pages/RacePage.svelte'),
  '/challenge/:id': () => import('../features/challenges/ChallengePage.svelte'),
  '/clubs': () => import('../features/clubs/ClubsPage.svelte'),
  '/join/:code': () => import('../features/clubs/JoinPage.svelte'),
  '/club/:id': () => import('../pages/ClubPage.svelte'),
  '/club/:id/members': () => import('../features/clubs/MembersPage.svelte'),
  '/round/:id': () => import('../pages/RoundPage.svelte'),
  '/season/:id': () => import('../features/clubs/SeasonPage.svelte'),
  '/watch': () => import('../features/watch/WatchPage.svelte'),
  '/watch/:id': () => import('../features/watch/TelevisionPage.svelte'),
  '/deal': () => import('../features/sharing/DealPage.svelte'),
  '/leaderboards': () => import('../pages/LeaderboardsPage.svelte'),
  '/me': () => import('../pages/PlayerPage.svelte'),
  '/me/account': () => import('../features/identity/AccountPage.svelte'),
  '/player/:id': () => import('../pages/PlayerPage.svelte'),
  '/link': () => import('../features/identity/LinkPage.svelte'),
  '/help': () => import('../features/help/HelpPage.svelte'),
  '/help/:topic': () => import('../features/help/TopicPage.svelte'),
};
