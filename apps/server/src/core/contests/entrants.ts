import { type Player, RACE_PAGE_SIZE } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import {
  type Entrant as EntrantRow,
  type Game as GameRow,
  type Player as PlayerRow,
  Prisma,
} from '../../platform/database/generated/client.ts';
import { GAME_JSON, type GameJson, columnOf, revive } from '../games/rows.ts';
import { playerCalled, playerOf } from '../players/names.ts';

export interface Entrant extends EntrantRow {
  player: Pick<PlayerRow, 'id' | 'name' | 'private' | 'program' | 'unlisted'> & { deleted: boolean };
  game: GameRow | null;
  /** Changes whenever any of its three rows does. */
  version: string;
}

export type NewEntrant = Pick<EntrantRow, 'playerId'> & Partial<Pick<EntrantRow, 'alias'>>;

type EntrantJson = Omit<Entrant, 'seenAt' | 'game'> & { seenAt: string | null; game: GameJson | null };

const ENTRANT_FIELDS = Prisma.raw(
  Object.keys(Prisma.EntrantScalarFieldEnum)
    .map((field) => `'${field}', racers.${field === 'contestId' ? 'race_id' : columnOf(field)}`)
    .join(),
);

/**
 * In the order of joining. Prisma would hold up every move while it read a thousand. Those that are `known`, of one
 * contest, are sent again only if they have changed: `xmin` names the transaction that last wrote a row.
 */
export async function readEntrants(
  queries: Queries,
  contestIds: string[],
  known: readonly Entrant[] = [],
): Promise<Entrant[]> {
  const byVersion = new Map(known.map((entrant) => [entrant.version, entrant]));
  const versions = `{${known.map(({ version }) => `"${version}":0`).join()}}`;
  const [{ text }] = await queries.$queryRaw<[{ text: string }]>`
    SELECT coalesce(json_agg(CASE WHEN ${versions}::jsonb -> version IS NOT NULL THEN to_json(version) ELSE json_build_object(
        ${ENTRANT_FIELDS}, 'version', version, 'game', CASE WHEN game_id IS NOT NULL THEN ${GAME_JSON} END,
        'player', json_build_object('id', players.id, 'name', name, 'private', private, 'program', program,
          'unlisted', players.hidden, 'deleted', deleted_at IS NOT NULL)) END ORDER BY seat), '[]')::text AS text
    FROM racers JOIN players ON players.id = racers.player_id LEFT JOIN games ON games.id = game_id
      CROSS JOIN concat_ws(' ', seat, racers.xmin, players.xmin, games.xmin) AS stored (version)
    WHERE race_id = ANY (${contestIds})`;
  return (JSON.parse(text) as (string | EntrantJson)[]).map((each) =>
    typeof each === 'string'
      ? byVersion.get(each)!
      : {
          ...each,
          seenAt: each.seenAt === null ? null : new Date(`${each.seenAt}Z`),
          game: each.game && revive(each.game),
        },
  );
}

/** An entrant as others see them. */
export function shownAs(
  { madeUpNames }: { madeUpNames: boolean },
  { alias, player }: { alias: string | null; player: Parameters<typeof playerOf>[0] },
): Player {
  return madeUpNames ? playerCalled(alias ?? '') : playerOf(player);
}

/** Whether the contest with this id has more entrants than a page holds. */
export function isLarge(id: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM racers AS seated WHERE seated.race_id = ${id} OFFSET ${RACE_PAGE_SIZE})`;
}

export async function addEntrants(
  queries: Queries,
  contestId: string,
  entrants: NewEntrant[],
  now: number,
): Promise<void> {
  const seats = entrants.map(({ playerId, alias }, index) => ({ number: index + 1, playerId, alias }));
  await queries.$executeRaw`
    INSERT INTO racers (race_id, seat, player_id, alias, seen_at)
    SELECT ${contestId}, (SELECT coalesce(max(seat), 0) FROM racers WHERE race_id = ${contestId}) + number,
      "playerId", alias, ${new Date(now)}::timestamp
    FROM json_to_recordset(${JSON.stringify(seats)}::json) AS seats (number int, "playerId" text, alias text)`;
}

export async function removeEntrant(database: Transaction, contestId: string, playerId: string): Promise<void> {
  await database.entrant.deleteMany({ where: { contestId, playerId } });
}

/** The aliases in use in a run of rematches, and the seats in one of its contests that have none. */
export async function readAliases(
  queries: Queries,
  { id, seriesId }: { id: string; seriesId: string },
): Promise<{ taken: string[]; unnamed: number[] }> {
  const [aliases] = await queries.$queryRaw<[{ taken: string[]; unnamed: number[] }]>`
    SELECT coalesce(json_agg(alias) FILTER (WHERE alias IS NOT NULL), '[]') AS taken,
      coalesce(json_agg(seat) FILTER (WHERE alias IS NULL AND id = ${id}), '[]') AS unnamed
    FROM races JOIN racers ON race_id = id WHERE series_id = ${seriesId}`;
  return aliases;
}

/** Sets one column of many seats at once. */
export async function setSeats(
  queries: Queries,
  contestId: string,
  column: 'alias' | 'game_id',
  values: { seat: number; value: string }[],
): Promise<void> {
  await queries.$executeRaw`
    UPDATE racers SET ${Prisma.raw(column)} = value
    FROM json_to_recordset(${JSON.stringify(values)}::json) AS given (seat int, value text)
    WHERE race_id = ${contestId} AND racers.seat = given.seat`;
}
