import type { Component } from 'svelte';

/** Each page takes the `:name` parts of its path as props. The first path that fits wins. */
export const ROUTES: Record<string, () => Promise<{ default: Component<never> }>> = {
  '/': () => import('../play/HomePage.svelte'),
  '/game/:id': () => import('../play/GamePage.svelte'),
  '/help': () => import('../help/HelpPage.svelte'),
  '/help/:topic': () => import('../help/TopicPage.svelte'),
};
