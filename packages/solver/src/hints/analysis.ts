import {
  type Game,
  type KnownTable,
  type Play,
  type Position,
  type Variant,
  awaitsFaces,
  cardWords,
  faceAt,
  positionOfKnown,
  startKnown,
  viewOf,
} from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';
import { isDeadEnd } from '../endgames.ts';
import { courseOf } from '../reasons/course.ts';
import { Budget, type Limit } from '../search/budget.ts';
import { largeWorkspace } from '../search/workspace.ts';
import { type Solution, confirmWin, decide, shorten } from '../solve.ts';
import { adviseAhead, playOut } from './foresight.ts';
import { type Hint, explainLines, planHints } from './hints.ts';

/** All that can be said of a table, and no more. */
export type Analysis =
  /** Every card is known, and the line wins. */
  | { kind: 'winnable'; line: Play[] }
  /** Every card is known, and every line has been tried. */
  | { kind: 'lost' }
  /** No line can turn a card, collect a set or deal, whatever the unknown cards are. */
  | { kind: 'deadEnd' }
  /** Every card is known, but the solver gave up. The hints' chances mean nothing then. */
  | { kind: 'undecided'; hints: Hint[] }
  /** Some cards are unknown. The best hint is first. */
  | { kind: 'open'; hints: Hint[] };

/** Somebody will copy the line move by move, so it is worth a few tries to shorten it. */
const SHORTENINGS = 3;

function solveBriefly(variant: Variant, position: Position, limit: Limit): Solution {
  const task = { variant, position, workspace: largeWorkspace(), budget: new Budget(limit) };
  const { verdict, actions } = decide(task);
  if (verdict !== 'winnable') return { verdict, actions };
  const line = shorten(task, actions, SHORTENINGS);
  confirmWin(variant, position, line);
  return { verdict, actions: line };
}

/** What the player knows of the cards that a line shows, if they know them all. */
function whatIsKnown(game: Game, plays: readonly Play[]): Phrase | undefined {
  const { table } = playOut(game, plays);
  if (awaitsFaces(table)) return undefined;
  const { deals, turned } = courseOf(game.variant, viewOf(game.table), plays);
  if (deals) return phrase('hint.known.row');
  const column = turned === null ? undefined : table.columns[turned];
  const card = column && faceAt(column, column.faceDown);
  return card ? phrase('hint.known.card', { card: cardWords(game.variant, card) }) : undefined;
}

function hintsFor(known: KnownTable): Hint[] {
  const game = startKnown(known);
  const view = viewOf(game.table);
  const knowsHidden = known.stock.some(Boolean) || known.columns.some(({ down }) => down.some(Boolean));
  const lines = knowsHidden ? adviseAhead(game) : [];
  if (lines.length === 0) return planHints(known.variant, view);
  return explainLines(known.variant, view, lines, ({ actions }) => whatIsKnown(game, actions));
}

/** `limit` bounds the solver, which runs only once every card is known. */
export function analyse(known: KnownTable, limit: Limit): Analysis {
  const position = positionOfKnown(known);
  const solution = position && solveBriefly(known.variant, position, limit);
  if (solution?.verdict === 'winnable') return { kind: 'winnable', line: solution.actions };
  if (solution?.verdict === 'lost') return { kind: 'lost' };
  if (isDeadEnd(known.variant, viewOf(startKnown(known).table))) return { kind: 'deadEnd' };
  return { kind: solution ? 'undecided' : 'open', hints: hintsFor(known) };
}
