import { MediaQuery } from 'svelte/reactivity';

/** Whether a table's top bar has room for the five places. Otherwise its menu holds them. */
export const roomy = new MediaQuery('(min-width: 62rem) and (min-height: 32.01rem)');
