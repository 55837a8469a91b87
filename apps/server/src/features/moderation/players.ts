import type { ModeratedPlayer, Report } from '@spinneret/protocol';
import { listedFor } from '../../core/access/policy.ts';
import type { Hooks } from '../../core/core.ts';
import { type WhichGames, findGames } from '../../core/games/queries.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { NO_NAME } from '../../core/players/names.ts';
import { findPlayers } from '../../core/players/players.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Player as PlayerRow } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';

/** Bots and former players have no name, and stay as they are. */
export const PEOPLE = { name: { not: NO_NAME } };

export function moderatedPlayerOf({ id, name, nameLocked, unlisted, moderator }: PlayerRow): ModeratedPlayer {
  return { id, name, nameLocked, hidden: unlisted, moderator };
}

export async function requirePerson(database: Transaction, id: string): Promise<PlayerRow> {
  return found((await findPlayers(database, { id, ...PEOPLE }))[0], 'error.noSuch.player');
}

/** Takes an id, or the address of the player's page. */
export function playerIdIn(text: string): string {
  return /\/player\/([^/?#]+)/.exec(text)?.[1] ?? text.trim();
}

export function searchPeople(database: Transaction, text: string, take?: number): Promise<PlayerRow[]> {
  const contains = text
    .normalize('NFC')
    .trim()
    .replace(/[\\%_]/g, '\\$&');
  const named = { name: { contains, mode: 'insensitive' } } as const;
  return findPlayers(database, { ...PEOPLE, OR: [named, { id: playerIdIn(text) }] }, take);
}

/**
 * Only games that a stranger can find, or could before they were voided: in a player's list, or on a board.
 * Who played under a made-up name is told only of a game that has been reported.
 */
export async function listModeratedGames(
  database: Transaction,
  hooks: readonly Hooks[],
  where: WhichGames,
  take?: number,
): Promise<Report['games']> {
  const reportedAlias = { alias: { not: null }, reports: { some: {} } };
  const OR = [listedFor(null, hooks), { standings: { some: {} } }, { voided: true }, reportedAlias];
  const games = await findGames(database, { ...where, OR }, take);
  return games.map((game) => ({ ...summaryOf(game), voided: game.voided, cleared: game.cleared }));
}
