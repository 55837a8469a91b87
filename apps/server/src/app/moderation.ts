import { originsWhere } from '@spinneret/protocol';
import { changePlayer, findPlayers } from '../core/players/players.ts';
import { type Transaction, lock, prepareDatabase } from '../platform/database/database.ts';
import type { DatabaseSettings } from '../platform/database/pool.ts';
import { cleanName, friendlyName } from '../core/players/names.ts';
import { withExistingPool } from '../platform/database/existing.ts';
import type { Player } from '../platform/database/generated/client.ts';
import { HOOKS } from './features.ts';

/** A player as the command prints them. Its word for unlisted is `hidden`. */
interface Printed {
  id: string;
  name: string;
  hidden: boolean;
}

function printed({ id, name, unlisted }: Player): Printed {
  return { id, name, hidden: unlisted };
}

/** Bots and former players stay as they are. */
const PEOPLE = { deletedAt: null, games: { none: { origin: { in: originsWhere(({ byPerson }) => !byPerson) } } } };

function inTransaction<Value>(
  settings: DatabaseSettings,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return withExistingPool(settings, async (opened) => (await prepareDatabase(opened)).$transaction(work));
}

/** Takes an id, or the address of the player's page. */
async function lockPerson(transaction: Transaction, given: string): Promise<string> {
  const id = /\/player\/([^/?#]+)/.exec(given)?.[1] ?? given.trim();
  await lock(transaction, 'player', id);
  if ((await findPlayers(transaction, { id, ...PEOPLE })).length > 0) return id;
  throw new Error(`There is no player with the id ${id}. To look one up by name, use: spinneret player find NAME`);
}

export async function searchPlayers(settings: DatabaseSettings, text: string): Promise<Printed[]> {
  const contains = text
    .normalize('NFC')
    .trim()
    .replace(/[\\%_]/g, '\\$&');
  const players = await inTransaction(settings, (transaction) =>
    findPlayers(transaction, { ...PEOPLE, name: { contains, mode: 'insensitive' } }),
  );
  return players.map(printed);
}

/** With no name, the player gets a made-up one, as a newcomer does. */
export async function renamePlayer(settings: DatabaseSettings, player: string, typed?: string): Promise<Printed> {
  const name = typed === undefined ? friendlyName() : cleanName(typed);
  return inTransaction(settings, async (transaction) => {
    const id = await lockPerson(transaction, player);
    return printed(await changePlayer(transaction, HOOKS, id, { name }));
  });
}

/** Takes a player off every board and list, or puts them back with all that they earned meanwhile. */
export function setHidden(settings: DatabaseSettings, player: string, unlisted: boolean): Promise<Printed> {
  return inTransaction(settings, async (transaction) => {
    const id = await lockPerson(transaction, player);
    return printed(await changePlayer(transaction, HOOKS, id, { unlisted }));
  });
}
