import {
  GOALS,
  type Game,
  type StoredPuzzle,
  VARIANTS,
  applyAction,
  awaitsFaces,
  facesOfKnown,
  legalMoves,
  meetsGoal,
  parseTableCode,
  parseView,
  readPuzzle,
  solvesPuzzle,
  startGame,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { PuzzleSearch, greedyLength } from '@spinneret/solver/bench';
import offline from '@spinneret/solver/offline-puzzles.json' with { type: 'json' };
import rated from '@spinneret/solver/puzzles.json' with { type: 'json' };
import { expect, it } from 'vitest';
import { dealOf } from '../games.ts';
import { Collection, idOf } from './collection.ts';
import { mineGame } from './mine.ts';
import { selfPlay } from './positions.ts';

const LINES = [...rated, ...offline];
const PUZZLES = LINES.map(readPuzzle);
const searchOf = ({ variant, view, goal }: StoredPuzzle) => new PuzzleSearch(VARIANTS[variant], view, goal);

/** The fewest moves, by the engine alone and with no bound. Undefined if there are more than `most` positions. */
function fewestMoves({ variant, view, goal }: StoredPuzzle, most: number) {
  const start = startGame(VARIANTS[variant], view);
  const seen = new Set<string>();
  for (let moves = 1, layer = [start]; layer.length > 0; moves++) {
    const next: Game[] = [];
    for (const game of layer) {
      for (const move of legalMoves(game.variant, game.table)) {
        const after = unwrap(applyAction(game, move));
        if (meetsGoal(goal, start.table, after.table)) return moves;
        const key = viewOf(after.table).columns.map(String).sort().join(' ');
        if (awaitsFaces(after.table) || seen.has(key)) continue;
        if (seen.add(key).size > most) return undefined;
        next.push(after);
      }
    }
    layer = next;
  }
  return Infinity;
}

it('ships puzzles of every game, goal and difficulty, none of them twice', () => {
  expect(rated.length).toBeGreaterThanOrEqual(2000);
  expect(offline.length).toBeGreaterThanOrEqual(36);
  expect(PUZZLES.map(({ id }) => id)).toEqual(PUZZLES.map(idOf));
  expect(new Set(PUZZLES.map(idOf)).size).toBe(PUZZLES.length);
  const count = (wanted: (puzzle: StoredPuzzle) => boolean) => PUZZLES.filter(wanted).length;
  for (const id of ['spider-1', 'spider-2', 'spider-4', 'tarantula']) {
    for (const each of GOALS) expect(count(({ variant, goal }) => variant === id && goal === each)).toBeGreaterThan(20);
  }
  for (let least = 600; least < 2200; least += 200) {
    expect(count(({ rating }) => rating >= least && rating < least + 200)).toBeGreaterThan(50);
  }
});

it('ships only real tables with no unseen card, each with a solution', () => {
  for (const [index, puzzle] of PUZZLES.entries()) {
    const known = unwrap(parseTableCode(puzzle.variant, LINES[index].split(' ')[4]));
    expect(facesOfKnown(known).filter(Boolean)).toEqual(known.columns.flatMap(({ up }) => up));
    expect(unwrap(parseView(known.variant, puzzle.view))).toEqual(puzzle.view);
    expect(unwrap(solvesPuzzle(puzzle, puzzle.solution)), puzzle.id).toBe(true);
  }
});

it('proves again, for a sample, that no line is shorter and that greedy play fails', () => {
  for (const puzzle of PUZZLES.filter((_, index) => index % 20 === 0)) {
    expect(searchOf(puzzle).shortest(puzzle.moves, 2_000_000)?.length, puzzle.id).toBe(puzzle.moves);
    expect(greedyLength(searchOf(puzzle), puzzle.moves), puzzle.id).toBe(Infinity);
  }
});

/** Without its second and later empty columns, which multiply the positions. */
function narrowed(puzzle: StoredPuzzle): StoredPuzzle {
  const gap = puzzle.view.columns.findIndex((cards) => cards.length === 0);
  const columns = puzzle.view.columns.filter((cards, place) => cards.length > 0 || place === gap);
  return { ...puzzle, view: { ...puzzle.view, columns } };
}

it.each(GOALS)('agrees with a search by the engine alone, for the goal %s', (goal) => {
  const ofGoal = PUZZLES.filter((puzzle) => puzzle.goal === goal).sort((one, other) => one.moves - other.moves);
  const sample = ofGoal.filter((_, index) => index < 6 || index % 60 === 0).map(narrowed);
  const settled = sample.map((puzzle) => [puzzle, fewestMoves(puzzle, 600)] as const).filter(([, moves]) => moves);
  expect(settled.length).toBeGreaterThan(1);
  for (const [puzzle, moves] of settled) {
    expect(searchOf(puzzle).shortest(40, 2_000_000)?.length ?? Infinity, puzzle.id).toBe(moves);
  }
});

it('mines a game up to its quota, and takes no puzzle twice', () => {
  const variant = VARIANTS['spider-2'];
  const games = [0, 1, 2].flatMap((deal) => selfPlay(variant, dealOf(variant, 'mining', deal)));
  const collection = new Collection(1);
  const mined = mineGame(games, 'turn', collection);
  expect(mined.filter(({ moves }) => moves === 2)).toHaveLength(1);
  const roomy = new Collection(100);
  for (const puzzle of mined) roomy.add(puzzle);
  const more = mineGame(games, 'turn', roomy).map(idOf);
  expect(more.length).toBeGreaterThan(0);
  expect(mined.filter(({ id }) => more.includes(id))).toEqual([]);
});
