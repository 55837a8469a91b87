import { SvelteMap } from 'svelte/reactivity';

/** The questions on this page that cannot reach the server, each with the time of the answer that it still shows. */
export const outages = new SvelteMap<object, number | undefined>();
