// The marks that take a worker thread: `foreseen` and `assisted`. Only a ranked game earns them.
import { type RecordNotation, VARIANTS, type VariantId, formatRecord, isWhollyOpen } from '@spinneret/engine';
import { type Topic, originsWhere } from '@spinneret/protocol';
import { NEIGHBOURS, foreseenAmong } from '@spinneret/solver/foreseen';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import { type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { type Jobs, addingJobs } from '../../platform/jobs.ts';
import { type Clock, SECOND } from '../../platform/time.ts';
import { changeGame, storeLuck } from '../games/changes.ts';
import { readDeal } from '../games/deals.ts';
import { readLog } from '../games/logs.ts';
import type { GameHooks, GameNews } from '../games/ports.ts';
import { findGames } from '../games/queries.ts';
import type { FullRow } from '../games/rows.ts';
import type { GameStore } from '../games/store.ts';
import type { Solver } from '../solving/solver.ts';
import type { Standings } from '../standings/reading.ts';
import { FEWEST_PLAYS } from './rules.ts';

interface Parts {
  database: Database;
  direct: Queries;
  hooks: readonly GameHooks[];
  news: GameNews;
  clock: Clock;
  store: GameStore;
  solver: Solver;
  standings: Standings;
}

/** Jobs run in the order in which they fell due, so these times put a game ahead of any backlog, and by its rank. */
const AT_ONCE = 0;
const dueAtRank = (rank: number): number => rank * SECOND;

const RANKING = originsWhere(({ ranks }) => ranks);

/** How many of a marked player's other results are moved up the queue. */
const MOST_HEIRS = 4;

/** A game that shows every card has no luck, and its hint is the solver's line, which `copied` looks for. */
function isOpenToMarks({ ranked, cleared, status, plays, variant }: GameRow): boolean {
  const telling = plays >= FEWEST_PLAYS && !isWhollyOpen(VARIANTS[variant as VariantId]);
  return ranked && !cleared && status !== 'playing' && telling;
}

async function askFor(transaction: Queries, games: GameRow[]): Promise<Topic[]> {
  const ids = games.map(({ id }) => id);
  if (ids.length > 0) await transaction.$executeRaw(addingJobs('weighLuck', ids, AT_ONCE));
  return [];
}

export const markHooks: GameHooks = {
  ended: (transaction, games) => askFor(transaction, games.filter(isOpenToMarks)),
  resultChanged(transaction, before, after) {
    const explained = after.assisted && before.hints !== after.hints;
    return askFor(transaction, explained || isOpenToMarks(before) !== isOpenToMarks(after) ? [after] : []);
  },
};

/** Changes a game as it stands once its player is held, since a search takes too long to hold them through it. */
async function settle(
  { database, news }: Parts,
  { id, playerId }: GameRow,
  change: (transaction: Transaction, game: GameRow) => Promise<Topic[]>,
): Promise<void> {
  const topics = await database.$transaction(async (transaction) => {
    await lock(transaction, 'player', playerId);
    const [game] = await findGames(transaction, { id });
    if (game?.playerId === playerId) return change(transaction, game);
    // It has been deleted, or has gone to another player, whose lock is not held.
    return askFor(transaction, game ? [game] : []);
  });
  for (const topic of new Set(topics)) news.changed(topic);
}

type Neighbour = Pick<GameRow, 'id' | 'luck' | 'cleared' | 'foreseen'> & { earlier: boolean };

/**
 * The games whose mark `foreseen` no longer fits. A game's luck bears on its neighbours' marks, and theirs rest on their
 * own neighbours. A game that has lost its rank keeps its place in the row, or a player could drop the unlucky ones.
 */
async function wronglyMarkedNear(queries: Queries, { playerId, number }: GameRow): Promise<string[]> {
  const own = Prisma.sql`
    SELECT id, luck, cleared, foreseen, number FROM games WHERE player_id = ${playerId} AND origin = ANY (${RANKING})`;
  const games = await queries.$queryRaw<Neighbour[]>`
    SELECT id, luck, cleared, foreseen, number < ${number} AS earlier FROM (
      (${own} AND number < ${number} ORDER BY number DESC LIMIT ${2 * NEIGHBOURS})
      UNION ALL (${own} AND number >= ${number} ORDER BY number LIMIT ${2 * NEIGHBOURS + 1})
    ) AS near ORDER BY number`;
  const place = games.filter(({ earlier }) => earlier).length;
  const found = foreseenAmong(games.map(({ luck, cleared }) => (cleared ? null : luck)));
  return games.flatMap(({ id, foreseen }, index) =>
    Math.abs(index - place) <= NEIGHBOURS && foreseen !== found[index] ? id : [],
  );
}

async function mendMarks(transaction: Transaction, hooks: Parts['hooks'], game: GameRow): Promise<Topic[]> {
  const lifted = { luck: null, foreseen: false, assisted: false };
  const topics = isOpenToMarks(game) ? [] : await changeGame(transaction, hooks, game, lifted);
  for (const each of await findGames(transaction, { id: { in: await wronglyMarkedNear(transaction, game) } })) {
    topics.push(...(await changeGame(transaction, hooks, each, { foreseen: !each.foreseen })));
  }
  return topics;
}

async function weighLuck(parts: Parts, id: string): Promise<void> {
  const { direct, hooks, store, solver } = parts;
  const seen = await store.find(id);
  if (!seen) return;
  const open = isOpenToMarks(seen);
  if (open) await storeLuck(direct, id, await solver.prepare('luck', await recordOf(direct, seen)));
  // Nearly every game changes no mark, and so need not hold its player.
  if (!open || (await wronglyMarkedNear(direct, seen)).length > 0) {
    await settle(parts, seen, (transaction, game) => mendMarks(transaction, hooks, game));
  }
  // Where hints were not counted, they may explain anything.
  if (open && seen.hints !== null) await askForComparison(parts, seen);
}

/** The worker replays it, so this thread does not. */
async function recordOf(queries: Queries, { id, seq, deal }: FullRow): Promise<{ record: RecordNotation }> {
  const actions = (await readLog(queries, id, seq)).map(({ action }) => action);
  return { record: formatRecord({ ...readDeal(deal), actions }) };
}

async function askForComparison({ direct, standings, clock }: Parts, game: GameRow): Promise<void> {
  const rank = await standings.bestRankOf(game, 'unaided');
  await direct.$executeRaw(addingJobs('compareWithCoach', [game.id], rank ? dueAtRank(rank) : clock()));
}

async function compareWithCoach(parts: Parts, id: string): Promise<void> {
  const { database, direct, hooks, store, solver } = parts;
  const seen = await store.find(id);
  if (!seen || !isOpenToMarks(seen)) return;
  const needed = await solver.prepare('hintsNeeded', await recordOf(direct, seen));
  const isAssisted = (game: GameRow): boolean => isOpenToMarks(game) && needed > (game.hints ?? Infinity);
  if (!seen.assisted && !isAssisted(seen)) return;
  await settle(parts, seen, (transaction, game) =>
    changeGame(transaction, hooks, game, { assisted: isAssisted(game) }),
  );
  if (seen.assisted) return;
  // The player's next best games have taken its places, and may be waiting far back.
  const standing = { playerId: seen.playerId, standings: { some: { board: { endsWith: '/unaided' } } } };
  const heirs = await findGames(database, { ...standing, variant: seen.variant }, MOST_HEIRS);
  for (const heir of heirs.filter(isOpenToMarks)) await askForComparison(parts, heir);
}

export function defineMarkJobs(jobs: Jobs, parts: Parts): void {
  // Weighing takes milliseconds, and waits behind a proof. Several wait together, so they share one turn.
  jobs.define('weighLuck', { run: (id) => weighLuck(parts, id), batch: 100, concurrency: 5 });
  jobs.define('compareWithCoach', { run: (id) => compareWithCoach(parts, id), batch: 3 });
}
