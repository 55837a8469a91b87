// The marks that take a worker thread: `foreseen` and `assisted`. Only a ranked game earns them.
import { VARIANTS, type VariantId, formatRecord, isWhollyOpen } from '@spinneret/engine';
import { type Topic, originsWhere } from '@spinneret/protocol';
import { NEIGHBOURS, foreseenAmong } from '@spinneret/solver/foreseen';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { type Jobs, addingJobs } from '../../platform/jobs.ts';
import { type Clock, SECOND } from '../../platform/time.ts';
import { changeGame } from '../games/changes.ts';
import type { GameHooks, GameNews } from '../games/ports.ts';
import { findGames } from '../games/queries.ts';
import type { GameStore } from '../games/store.ts';
import type { Solver } from '../solving/solver.ts';
import type { Standings } from '../standings/reading.ts';
import { FEWEST_PLAYS } from './rules.ts';

interface Parts {
  database: Database;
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

/** A game's luck bears on its neighbours' marks, and theirs rest on their own neighbours. */
async function markForeseen(transaction: Transaction, hooks: Parts['hooks'], game: GameRow): Promise<Topic[]> {
  const { playerId, number } = game;
  // A game that has lost its rank keeps its place in the row, or a player could drop the unlucky ones from it.
  const own = { playerId, origin: { in: originsWhere(({ ranks }) => ranks) } };
  const earlier = await findGames(transaction, { ...own, number: { lt: number } }, 2 * NEIGHBOURS);
  const later = await findGames(transaction, { ...own, number: { gte: number } }, 2 * NEIGHBOURS + 1, 'asc');
  const games = [...earlier.toReversed(), ...later];
  const found = foreseenAmong(games.map(({ luck, cleared }) => (cleared ? null : luck)));
  const topics: Topic[] = [];
  for (const [index, each] of games.entries()) {
    if (Math.abs(index - earlier.length) > NEIGHBOURS || each.foreseen === found[index]) continue;
    topics.push(...(await changeGame(transaction, hooks, each, { foreseen: found[index] })));
  }
  return topics;
}

async function weighLuck(parts: Parts, id: string): Promise<void> {
  const { database, hooks, store, solver } = parts;
  const [seen] = await findGames(database, { id });
  if (!seen) return;
  const open = isOpenToMarks(seen);
  const luck = open ? await solver.prepare('luck', await recordOf(store, id)) : null;
  await settle(parts, seen, async (transaction, game) => {
    const lifted = isOpenToMarks(game) ? {} : { luck: null, foreseen: false, assisted: false };
    const topics = await changeGame(transaction, hooks, game, { luck, ...lifted });
    return [...topics, ...(await markForeseen(transaction, hooks, game))];
  });
  // Where hints were not counted, they may explain anything.
  if (open && seen.hints !== null) await askForComparison(parts, seen);
}

async function recordOf(store: GameStore, id: string): Promise<{ record: ReturnType<typeof formatRecord> }> {
  return { record: formatRecord((await store.replay(await store.row(id))).record) };
}

async function askForComparison({ database, standings, clock }: Parts, game: GameRow): Promise<void> {
  const rank = await standings.bestRankOf(game, 'unaided');
  await database.$executeRaw(addingJobs('compareWithCoach', [game.id], rank ? dueAtRank(rank) : clock()));
}

async function compareWithCoach(parts: Parts, id: string): Promise<void> {
  const { database, hooks, store, solver } = parts;
  const [seen] = await findGames(database, { id });
  if (!seen || !isOpenToMarks(seen)) return;
  const needed = await solver.prepare('hintsNeeded', await recordOf(store, id));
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
  jobs.define('weighLuck', { run: (id) => weighLuck(parts, id), batch: 20, concurrency: 5 });
  jobs.define('compareWithCoach', { run: (id) => compareWithCoach(parts, id), batch: 3 });
}
