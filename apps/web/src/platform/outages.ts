import { SvelteMap, SvelteSet } from 'svelte/reactivity';

/** The questions on this page that cannot reach the server, each with the time of the answer that it still shows. */
export const outages = new SvelteMap<object, number | undefined>();

/** The failures on show that say so already. */
export const outagesShown = new SvelteSet<string>();
