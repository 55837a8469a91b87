import { startGame, viewOfPosition } from '@spinneret/engine';
import { type GameOrigin, traitsOf } from '@spinneret/protocol';
import type { Direct, Queries } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { randomId } from '../../platform/random.ts';
import { type NewDeal, type StoredDeal, storingDeal } from './deals.ts';
import { packLog } from './packed-log.ts';
import type { Past } from './past.ts';
import { storingResult } from './results.ts';
import { type GameJson, GAME_JSON, HEAD_COLUMNS, type Head, columnOf, headOf, headValues, revive } from './rows.ts';

export interface NewGame {
  id?: string;
  playerId: string;
  deal: StoredDeal;
  origin: GameOrigin;
  beganAt: number;
  /** Keeps a game of a kind that ranks off the boards. */
  practice?: boolean;
  /** The lists of graded deals are public, so such a game is never ranked. */
  difficulty?: string | null;
  deadline?: number;
  undoAllowed?: boolean;
  hintsAllowed?: boolean;
  /** How many went into its `past`. */
  hints?: number | null;
  alias?: string | null;
  ghostGameId?: string | null;
  /** The game that this one restarts or carries on. */
  source?: { id: string; origin: string; cameFrom: string | null };
  /** Such a game is never ranked. */
  past?: Past;
}

function openingOf({ deal, past }: NewGame): Head {
  return past?.head ?? headOf(startGame(deal.variant, viewOfPosition(deal.start)));
}

function storingRow(id: string, game: NewGame, head: Head): Prisma.Sql {
  const { playerId, deal, origin, beganAt, deadline, ghostGameId = null, source, past } = game;
  const { undoAllowed = true, hintsAllowed = true, hints = 0, alias = null, difficulty = null } = game;
  const ranked = traitsOf(game).ranks && !game.practice && !difficulty && !past?.log.length;
  const timeOf = (taken?: { at: number }): Date | null => (taken ? new Date(beganAt + taken.at) : null);
  return Prisma.sql`
    INSERT INTO games (id, player_id, deal_id, variant, origin, ranked, undo_allowed, hints_allowed, hints, difficulty,
      alias, ghost_game_id, source_game_id, came_from, began_at, deadline, first_action_at, last_action_at, ${HEAD_COLUMNS})
    VALUES (${id}, ${playerId}, ${deal.id}, ${deal.variant.id}, ${origin}, ${ranked}, ${undoAllowed}, ${hintsAllowed},
      ${hints}, ${difficulty}, ${alias}, ${ghostGameId}, ${source?.id ?? null}, ${source?.cameFrom ?? source?.origin ?? null},
      ${new Date(beganAt)}, ${deadline === undefined ? null : new Date(deadline)},
      ${timeOf(past?.log[0])}, ${timeOf(past?.log.at(-1))}, ${headValues(head)})`;
}

/** Stores a new game, and gives its id. */
export async function insertGame(transaction: Queries, game: NewGame): Promise<string> {
  const { id = randomId(), beganAt, past } = game;
  const [{ row }] = await transaction.$queryRaw<[{ row: GameJson }]>`
    ${storingRow(id, game, openingOf(game))} RETURNING ${GAME_JSON} AS row`;
  if (past?.log.length) {
    const log = packLog(past.log.map(({ action, at }) => ({ action, at: Math.floor(beganAt + at) })));
    await transaction.$executeRaw`INSERT INTO packed_logs (game_id, log) VALUES (${id}, ${log})`;
  }
  if (row.status !== 'playing') await transaction.$executeRaw(storingResult(revive(row)));
  return id;
}

interface Seat {
  id: string;
  playerId: string;
  alias: string | null;
}

const OWN_FIELDS = ['id', 'number', 'playerId', 'alias'];
const SHARED_COLUMNS = Prisma.raw(
  Object.keys(Prisma.GameScalarFieldEnum)
    .filter((field) => !OWN_FIELDS.includes(field))
    .map(columnOf)
    .join(),
);

/** Stores the same unplayed game for each of these players, in two statements however many they are. */
export async function insertGames(
  transaction: Queries,
  game: Omit<NewGame, keyof Seat | 'past'>,
  [first, ...rest]: Seat[],
): Promise<void> {
  if (!first) return;
  await insertGame(transaction, { ...game, ...first });
  await transaction.$executeRaw`
    INSERT INTO games (id, player_id, alias, ${SHARED_COLUMNS})
    SELECT seats.*, ${SHARED_COLUMNS}
    FROM games, json_to_recordset(${JSON.stringify(rest)}::json) AS seats (id text, "playerId" text, alias text)
    WHERE games.id = ${first.id}`;
}

/** Stores a deal with a new game on it, both or neither, and gives the game's id. */
export async function insertDealAndGame(direct: Direct, picked: NewDeal, rest: Omit<NewGame, 'deal'>): Promise<string> {
  const [deal, dealStatement] = storingDeal(picked);
  const game = { ...rest, deal };
  const head = openingOf(game);
  if (head.seq > 0 || head.status !== 'playing') {
    return direct.transaction([], async (transaction) => {
      await transaction.$executeRaw(dealStatement);
      return insertGame(transaction, game);
    });
  }
  const { id = randomId() } = game;
  await direct.$executeRaw`WITH deal AS (${dealStatement}) ${storingRow(id, game, head)}`;
  return id;
}
