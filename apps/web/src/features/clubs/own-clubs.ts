import type { OwnClub } from '@spinneret/protocol';
import { api, session } from '../../platform/session.svelte.ts';

export async function ownClubs(): Promise<OwnClub[]> {
  return (await session.load()) ? (await api('GET /me/clubs')).clubs : [];
}
