import type { Among } from '@spinneret/protocol';
import { route } from '../../platform/router.svelte.ts';
import { OPTIONS } from '../settings/options.ts';
import { settings } from '../settings/settings.svelte.ts';

/** Whose results to show: those that the address names, or else those that the player chose last. */
export function chosenAmong(): Among {
  return OPTIONS.among.find((among) => among === route.query.get('among')) ?? settings.among;
}
