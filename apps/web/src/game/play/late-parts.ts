// What a table needs only once it has been touched. None of it is part of a first visit.
export { default as ChanceDialog } from '../coach/ChanceDialog.svelte';
export { Coach } from '../coach/coach.svelte.ts';
export { default as CoachScore } from '../coach/CoachScore.svelte';
export { default as HintCard } from '../coach/HintCard.svelte';
export { default as PeekDialog } from '../coach/PeekDialog.svelte';
export { default as Result } from './Result.svelte';
export { default as TableDialogs } from './TableDialogs.svelte';
