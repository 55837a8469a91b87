// What a table needs only once it has been touched. None of it is part of a first visit.
export { default as Result } from './Result.svelte';
export { default as TableDialogs } from './TableDialogs.svelte';
