// Where a learner stands in a lesson, whatever moves they have made.
import {
  type Game,
  type Play,
  type Position,
  type Reveal,
  VARIANTS,
  applyAction,
  faceAt,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import type { Lesson, Step } from './lessons.ts';

type Standing =
  | { readonly kind: 'step'; readonly step: Step; readonly play: Play }
  | { readonly kind: 'finished' }
  /** The steps that remain cannot be made, or would not collect the set, until this many plays are undone. */
  | { readonly kind: 'astray'; readonly undos: number };

export function setUp({ variant, columns, stock = [] }: Lesson): { start: Game; reveal: Reveal } {
  const position: Position = { columns, stock, collected: [] };
  const heights = columns.map(({ length }) => length);
  const rules = { ...VARIANTS[variant], heights, faceDown: heights.map(() => 0) };
  return { start: startGame(rules, viewOfPosition(position)), reveal: revealFrom(position) };
}

/** The play that a step asks for on this table, if its cards show. It may not be legal. */
function playOf(step: Step, { table: { columns } }: Game): Play | undefined {
  if (step.move === 'deal') return { kind: 'deal' };
  const to = columns.findIndex(({ cards }) => (cards.at(-1)?.face ?? 'empty') === step.onto);
  for (const [from, column] of columns.entries()) {
    const depth = column.cards.findIndex((_, index) => faceAt(column, index) === step.move);
    if (depth >= 0 && to >= 0) return { kind: 'move', from, to, count: column.cards.length - depth };
  }
  return undefined;
}

/** A play counts as a step whenever it is made, and a card that is moved off again owes its step once more. */
function stepsLeftAfter(lesson: Lesson, left: readonly Step[], { table }: Game, play: Play): readonly Step[] {
  const move = play.kind === 'deal' ? 'deal' : table.columns[play.from]?.cards.at(-play.count)?.face;
  const onto = play.kind === 'move' && (table.columns[play.to]?.cards.at(-1)?.face ?? 'empty');
  const made = left.find((step) => step.move === move && (step.move === 'deal' || step.onto === onto));
  if (made) return left.filter((step) => step !== made);
  const unmade = lesson.steps.findLast((step) => step.move === move && !left.includes(step));
  return lesson.steps.filter((step) => step === unmade || left.includes(step));
}

/** How many sets there are once the steps have been made, or -1 if one of them cannot be. */
function setsAfter(from: Game, steps: readonly Step[], reveal: Reveal): number {
  let game = from;
  for (const step of steps) {
    const play = playOf(step, game);
    const next = play && applyAction(game, play, reveal);
    if (!next?.ok) return -1;
    game = next.value;
  }
  return game.table.sets.length;
}

export function standingAfter(lesson: Lesson, line: readonly Play[]): Standing {
  const { start, reveal } = setUp(lesson);
  const sets = setsAfter(start, lesson.steps, reveal);
  let [game, left, undos] = [start, lesson.steps, 0];
  for (const play of line) {
    left = stepsLeftAfter(lesson, left, game, play);
    game = unwrap(applyAction(game, play, reveal));
    undos = setsAfter(game, left, reveal) >= sets ? 0 : undos + 1;
  }
  if (undos > 0) return { kind: 'astray', undos };
  const [step] = left;
  return step ? { kind: 'step', step, play: playOf(step, game)! } : { kind: 'finished' };
}
