import type { ModeratedFields, ModeratedPlayer } from '@spinneret/protocol';
import { cleanName, friendlyName } from '../core/players/names.ts';
import { findPlayers } from '../core/players/players.ts';
import { lockPlayer, moderate } from '../features/moderation/actions.ts';
import { PEOPLE, moderatedPlayerOf, playerIdIn, requirePerson, searchPeople } from '../features/moderation/players.ts';
import { backUpBeforeMigrating } from '../platform/backup/folder.ts';
import { type Transaction, prepareDatabase } from '../platform/database/database.ts';
import { withExistingPool } from '../platform/database/existing.ts';
import type { DatabaseSettings } from '../platform/database/pool.ts';
import { addingJobs } from '../platform/jobs.ts';
import { HOOKS } from './features.ts';

function inTransaction<Value>(
  settings: DatabaseSettings,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return withExistingPool(settings, async (opened) => {
    await backUpBeforeMigrating(opened, settings, Date.now());
    return (await prepareDatabase(opened)).$transaction(work);
  });
}

/** It is logged as a moderator's action is. */
function change(settings: DatabaseSettings, player: string, wanted: ModeratedFields): Promise<ModeratedPlayer> {
  const id = playerIdIn(player);
  return inTransaction(settings, async (transaction) => {
    if ((await findPlayers(transaction, { id, ...PEOPLE })).length === 0)
      throw new Error(`There is no player with the id ${id}. To look one up by name, use: spinneret player find NAME`);
    const moderating = { transaction, hooks: HOOKS, moderatorId: null, now: Date.now() };
    await moderate(moderating, await lockPlayer(moderating, id), wanted);
    // A command has no way to the open pages, so a node tells them.
    await transaction.$executeRaw(addingJobs('announcePlayer', [id], Date.now()));
    return moderatedPlayerOf(await requirePerson(transaction, id));
  });
}

export async function searchPlayers(settings: DatabaseSettings, text: string): Promise<ModeratedPlayer[]> {
  return (await inTransaction(settings, (transaction) => searchPeople(transaction, text))).map(moderatedPlayerOf);
}

/** With no name, the player gets a made-up one, as a newcomer does. */
export async function renamePlayer(
  settings: DatabaseSettings,
  player: string,
  typed?: string,
): Promise<ModeratedPlayer> {
  return change(settings, player, { name: typed === undefined ? friendlyName() : cleanName(typed) });
}

/** Takes a player off every board and list, or puts them back with all that they earned meanwhile. */
export function setHidden(settings: DatabaseSettings, player: string, hidden: boolean): Promise<ModeratedPlayer> {
  return change(settings, player, { hidden });
}

export function setModerator(settings: DatabaseSettings, player: string, moderator: boolean): Promise<ModeratedPlayer> {
  return change(settings, player, { moderator });
}
