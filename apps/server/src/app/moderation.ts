import { rebuildStandings } from '../core/standings/standings.ts';
import { type Transaction, lock, prepareDatabase } from '../platform/database/database.ts';
import type { DatabaseSettings } from '../platform/database/pool.ts';
import { cleanName, friendlyName } from '../core/players/names.ts';
import { withExistingPool } from '../platform/database/existing.ts';

interface Listed {
  id: string;
  name: string;
  hidden: boolean;
}

const LISTED = { id: true, name: true, hidden: true } as const;
/** Bots and former players stay as they are. */
const PEOPLE = { deletedAt: null, games: { none: { origin: 'bot' } } };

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
  if (await transaction.player.count({ where: { id, ...PEOPLE } })) return id;
  throw new Error(`There is no player with the id ${id}. To look one up by name, use: spinneret player find NAME`);
}

export function findPlayers(settings: DatabaseSettings, text: string): Promise<Listed[]> {
  const contains = text
    .normalize('NFC')
    .trim()
    .replace(/[\\%_]/g, '\\$&');
  return inTransaction(settings, (transaction) =>
    transaction.player.findMany({
      where: { ...PEOPLE, name: { contains, mode: 'insensitive' } },
      select: LISTED,
      orderBy: { createdAt: 'asc' },
    }),
  );
}

/** With no name, the player gets a made-up one, as a newcomer does. */
export async function renamePlayer(settings: DatabaseSettings, player: string, typed?: string): Promise<Listed> {
  const name = typed === undefined ? friendlyName() : cleanName(typed);
  return inTransaction(settings, async (transaction) => {
    const id = await lockPerson(transaction, player);
    return transaction.player.update({ where: { id }, data: { name }, select: LISTED });
  });
}

/** Takes a player off every board and list, or puts them back with all that they earned meanwhile. */
export function setHidden(settings: DatabaseSettings, player: string, hidden: boolean): Promise<Listed> {
  return inTransaction(settings, async (transaction) => {
    const id = await lockPerson(transaction, player);
    const listed = await transaction.player.update({ where: { id }, data: { hidden }, select: LISTED });
    await rebuildStandings(transaction, id);
    return listed;
  });
}
