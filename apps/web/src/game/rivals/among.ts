import type { Among } from '@spinneret/protocol';
import { route } from '../../platform/router.svelte.ts';
import { OPTIONS } from '../settings/options.ts';
import { settings } from '../settings/settings.svelte.ts';

/** The board of programs is only ever visited: remembered, it would hide a person's own rank on every page. */
export const AMONG: readonly Among[] = [...OPTIONS.among, 'programs'];

/** Whose results to show: those that the address names, or else those that the player chose last. */
export function chosenAmong(): Among {
  return AMONG.find((among) => among === route.query.get('among')) ?? settings.among;
}
