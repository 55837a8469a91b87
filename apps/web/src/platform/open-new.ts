import { navigate, route } from './router.svelte.ts';
import { session } from './session.svelte.ts';

/** Makes something as a player and opens its page, unless the player has gone elsewhere in the meantime. */
export async function openNew(
  section: 'game' | 'race' | 'challenge' | 'club',
  make: () => Promise<{ id: string }>,
): Promise<void> {
  const { path } = route;
  const { id } = await session.asPlayer(make);
  if (route.path === path) navigate(`/${section}/${id}`);
}
