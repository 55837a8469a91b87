import type { RaceSettings } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import { type Contest as ContestRow, Prisma } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';
import { randomId } from '../../platform/random.ts';
import { DAY, SECOND } from '../../platform/time.ts';
import { type NewDeal, storeDeal } from '../games/deals.ts';
import { insertGames } from '../games/new-game.ts';
import { keepPlayers } from '../players/locks.ts';
import { type Entrant, type NewEntrant, addEntrants, isLarge, readEntrants, setSeats } from './entrants.ts';

/** Time enough for everyone's table to be ready at the start. */
export const COUNTDOWN = 4 * SECOND;
/** How long a contest waits to be started, unless its `keptUntil` is later. */
export const WAITING_LIFETIME = DAY;

export type Contest = ContestRow & { entrants: Entrant[] };

type LobbyField = 'title' | 'locked' | 'madeUpNames' | 'language';
type ContestRules = Pick<Contest, keyof RaceSettings>;

export interface NewContest extends Partial<Pick<Contest, 'id' | 'code' | 'seriesId' | 'rated' | LobbyField>> {
  terms: ContestRules;
  entrants: NewEntrant[];
  now: number;
}

/** Contests that are still within their time for being started. */
export function withinLifetime(now: number): Prisma.ContestWhereInput {
  // The test for null keeps the whole true or false, so that it can be negated.
  const extended = { keptUntil: { not: null, gt: new Date(now) } };
  return { OR: [{ createdAt: { gt: new Date(now - WAITING_LIFETIME) } }, extended] };
}

/** One that nobody started is gone after its time, whether or not it has been cleaned away yet. */
export function stillKept(now: number): Prisma.ContestWhereInput {
  return { OR: [{ startsAt: { not: null } }, withinLifetime(now)] };
}

/** The ids of the contests whose topics are among these rooms. */
export function contestsAmong(rooms: Iterable<string>): string[] {
  return [...rooms].filter((room) => room.startsWith('race:')).map((room) => room.slice('race:'.length));
}

/** Without their entrants, the latest first. */
export function findContestRows(
  database: Transaction,
  where: Prisma.ContestWhereInput,
  take?: number,
): Promise<ContestRow[]> {
  return database.contest.findMany({ where, orderBy: { createdAt: 'desc' }, take });
}

export async function findContests(database: Transaction, where: Prisma.ContestWhereInput): Promise<Contest[]> {
  const contests = (await findContestRows(database, where)).map((row): Contest => ({ ...row, entrants: [] }));
  if (contests.length === 0) return [];
  const byId = new Map(contests.map((contest) => [contest.id, contest]));
  for (const entrant of await readEntrants(database, [...byId.keys()]))
    byId.get(entrant.contestId)?.entrants.push(entrant);
  return contests;
}

/** The large ones among these, each with a text that changes with its terms and its stage, but not with its entrants. */
export function findLargeContests(queries: Queries, ids: string[]): Promise<{ id: string; digest: string }[]> {
  return queries.$queryRaw`
    SELECT id, md5(races::text) AS digest FROM races WHERE id = ANY (${ids}) AND ${isLarge(Prisma.raw('races.id'))}`;
}

export async function requireContest(database: Transaction, where: Prisma.ContestWhereInput): Promise<Contest> {
  return found((await findContests(database, where))[0], 'error.noSuch.race');
}

export function changeContest(database: Transaction, id: string, data: Prisma.ContestUpdateInput): Promise<ContestRow> {
  return database.contest.update({ where: { id }, data });
}

/** The id of the first to have joined. */
export async function firstEntrantOf(database: Transaction, contestId: string): Promise<string | undefined> {
  return (await database.entrant.findFirst({ where: { contestId }, orderBy: { seat: 'asc' } }))?.playerId;
}

/** These entrants have left their match, and are placed last. */
export async function forfeit(database: Transaction, where: Prisma.EntrantWhereInput): Promise<void> {
  await database.entrant.updateMany({ where, data: { forfeited: true } });
}

export async function createContest(transaction: Transaction, contest: NewContest): Promise<ContestRow> {
  const { id = randomId(), terms, entrants, now, seriesId = id, ...rest } = contest;
  const { variant, timeLimit, undoAllowed, hintsAllowed, spectators } = terms;
  const rules = { variant, timeLimit, undoAllowed, hintsAllowed, spectators };
  const row = await transaction.contest.create({ data: { ...rest, ...rules, id, seriesId, createdAt: new Date(now) } });
  await addEntrants(transaction, id, entrants, now);
  return row;
}

/** Gives each entrant a game on the deal. From then on those games carry the contest: see `givePlaces`. */
export async function startContest(
  transaction: Transaction,
  { id, timeLimit, undoAllowed, hintsAllowed, madeUpNames }: ContestRow,
  picked: NewDeal,
  beganAt: number,
): Promise<void> {
  // An entrant may be being deleted, or merged with another player, so they are read once none can be.
  await keepPlayers(transaction, Prisma.sql`SELECT player_id FROM racers WHERE race_id = ${id}`);
  const seats = (await readEntrants(transaction, [id])).map(({ seat, playerId, alias }) => ({
    seat,
    id: randomId(),
    playerId,
    alias: madeUpNames ? alias : null,
  }));
  const deal = await storeDeal(transaction, picked);
  const terms = { deal, beganAt, deadline: beganAt + timeLimit * SECOND, undoAllowed, hintsAllowed };
  await insertGames(transaction, { ...terms, origin: 'race' }, seats);
  await setSeats(
    transaction,
    id,
    'game_id',
    seats.map(({ seat, id }) => ({ seat, value: id })),
  );
  await transaction.contest.update({ where: { id }, data: { dealId: deal.id, startsAt: new Date(beganAt) } });
}
