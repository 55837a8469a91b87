// The coach comes with the table's own late parts, and is no part of a first visit either.
export { default as ChanceDialog } from './ChanceDialog.svelte';
export { Coach } from './coach.svelte.ts';
export { default as CoachScore } from './CoachScore.svelte';
export { default as HintCard } from './HintCard.svelte';
export { default as PeekDialog } from './PeekDialog.svelte';
