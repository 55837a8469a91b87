import { type StoredPuzzle, formatAction, parseAction, solvesPuzzle } from '@spinneret/engine';
import type { PuzzleReply } from '@spinneret/protocol';
import type { Feature } from '../../core/core.ts';
import { lockAsker } from '../../core/players/locks.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure, found, valid } from '../../platform/failure.ts';
import { firstOutcome, storeAttempt } from './attempts.ts';
import { hooks } from './hooks.ts';
import { nextPuzzle } from './next.ts';
import { puzzlePreviews } from './preview.ts';
import { readPuzzleSkill, readPuzzler } from './ratings.ts';
import { puzzleOfDay, shipped } from './shipped.ts';

async function describe(database: Transaction, puzzle: StoredPuzzle, viewerId: string | null): Promise<PuzzleReply> {
  const { id, variant, view, goal, moves } = puzzle;
  return {
    id,
    variant,
    view,
    goal,
    moves,
    rating: Math.round((await readPuzzleSkill(database, puzzle)).mean),
    playerRating: Math.round((await readPuzzler(database, viewerId)).mean),
    solved: viewerId === null ? null : await firstOutcome(database, viewerId, id),
  };
}

/** `opensAt` says when a date begins anywhere on Earth. */
export function puzzles(opensAt: (date: string) => number): Feature {
  function daily(date: string, now: number): StoredPuzzle {
    if (now < opensAt(date)) throw new Failure('not_found', 'error.puzzleNotOpen', { date });
    return puzzleOfDay(date);
  }

  return {
    hooks,
    previews: ({ clock }) => puzzlePreviews((date) => daily(date, clock())),
    serve(handle, { database, clock, limits }) {
      handle('POST /puzzles/next', async ({ asker }) => {
        await limits.spend('actions', asker.playerId);
        return database.$transaction(async (transaction) => {
          await lockAsker(transaction, asker);
          return describe(transaction, await nextPuzzle(transaction, asker.playerId), asker.playerId);
        });
      });

      handle('POST /puzzles/:id/attempts', async ({ asker, params, body }) => {
        const { playerId } = asker;
        await limits.spend('actions', playerId);
        const puzzle = found(shipped().byId.get(params.id), 'error.noSuch.puzzle');
        const actions = body.actions.map((action) => valid(parseAction(action)));
        const solved = valid(solvesPuzzle(puzzle, actions), 'illegal_action');
        const { mean } = await database.$transaction(async (transaction) => {
          await lockAsker(transaction, asker);
          return storeAttempt(transaction, { playerId, solved, at: new Date(clock()) }, puzzle);
        });
        return { solved, solution: puzzle.solution.map(formatAction), rating: Math.round(mean) };
      });

      handle('GET /puzzles/daily/:date', ({ viewerId, params }) =>
        describe(database, daily(params.date, clock()), viewerId),
      );
    },
  };
}
