import type { Snippet } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

/** What each mounted `Banner` holds. `Notices` shows them. */
export const banners = new SvelteSet<Snippet>();
