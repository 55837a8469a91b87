import { VARIANT_IDS } from '@spinneret/engine';
import type { Database } from '../../platform/database/database.ts';
import { type PlayerHooks, topicsShowing } from '../players/hooks.ts';
import type { News } from './news.ts';

/** Has every open page that may show a player read again. */
export async function announcePlayer(
  { database, hooks, news }: { database: Database; hooks: readonly PlayerHooks[]; news: News },
  playerId: string,
): Promise<void> {
  for (const topic of await topicsShowing(database, hooks, playerId)) news.changed(topic);
  for (const variant of VARIANT_IDS) news.changed(`boards:${variant}`);
  news.accessChanged(playerId);
}
