import { type Move, type Play, cardWords, carryAt, collectsWith, faceAt, isOneSuit } from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';
import { type Course, emptyPlaces } from './course.ts';

/** Some plays in a row, and what the last of them achieves. */
export interface Step {
  plays: number;
  purpose: Phrase;
}

interface Milestone {
  readonly index: number;
  /** 0 for a play that only prepares another. */
  readonly weight: number;
  readonly purpose: Phrase;
}

const SHORTEST_LONG_PLAN = 3;
const MAX_STEPS = 5;

/** One play, or the moves that carry a mixed pile as the one move that they come to. `index` is that of the last. */
interface Stretch {
  readonly play: Play;
  readonly first: number;
  readonly index: number;
}

export function stretchesOf({ games, plays }: Course): Stretch[] {
  const stretches: Stretch[] = [];
  for (let first = 0; first < plays.length;) {
    const { move: play, length } = carryAt(games, first) ?? { move: plays[first]!, length: 1 };
    stretches.push({ play, first, index: first + length - 1 });
    first += length;
  }
  return stretches;
}

function milestoneOf(course: Course, { from, to, count }: Move, { first, index }: Stretch): Omit<Milestone, 'index'> {
  const { variant, plays, tables, deals, turned } = course;
  const [before, after] = [tables[first]!, tables[index + 1]!];
  const [source, target] = [before.columns[from]!, before.columns[to]!];
  const depth = source.cards.length - count;
  const [card, left, onto] = [
    faceAt(source, depth)!,
    faceAt(source, depth - 1),
    faceAt(target, target.cards.length - 1),
  ];

  if (turned !== null && index === plays.length - 1) {
    return { weight: 5, purpose: phrase('hint.step.turn', { column: turned + 1 }) };
  }
  if (after.sets.length > before.sets.length) {
    const suit = phrase('card.suit', { suit: after.sets.at(-1)!.suit });
    return {
      weight: 5,
      purpose: isOneSuit(variant) ? phrase('hint.step.collectAny') : phrase('hint.step.collect', { suit }),
    };
  }
  if (deals && index === plays.length - 2 && !onto && emptyPlaces(after).length === 0) {
    return { weight: 4, purpose: phrase('hint.step.fill') };
  }
  if (depth === 0 && onto) return { weight: 3, purpose: phrase('hint.step.empty', { column: from + 1 }) };
  if (onto && collectsWith(variant, card, onto) && !(left && collectsWith(variant, card, left))) {
    const names = { card: cardWords(variant, card), onto: cardWords(variant, onto) };
    return { weight: 2, purpose: phrase(isOneSuit(variant) ? 'hint.step.put' : 'hint.step.join', names) };
  }
  const next = plays[index + 1];
  if (left && next?.kind === 'move' && (next.from === from || next.to === from)) {
    return { weight: 1, purpose: phrase('hint.step.uncover', { card: cardWords(variant, left), column: from + 1 }) };
  }
  return { weight: 0, purpose: phrase('hint.step.move', { card: cardWords(variant, card), column: to + 1 }) };
}

/**
 * A long line cut at its weightiest milestones, spread as evenly as they allow, and never within a carry. A short one has
 * no steps.
 */
export function stepsOf(course: Course): Step[] {
  if (course.plays.length < SHORTEST_LONG_PLAN) return [];
  const milestones = stretchesOf(course).map((stretch): Milestone => {
    const { play, index } = stretch;
    if (play.kind === 'deal') return { index, weight: 5, purpose: phrase('hint.step.deal') };
    return { index, ...milestoneOf(course, play, stretch) };
  });
  const chosen = [milestones.pop()!];
  const room = ({ index }: Milestone): number =>
    Math.min(index + 1, ...chosen.map((cut) => Math.abs(cut.index - index)));
  // A plan of mere preparation is still cut once, in the middle.
  while (chosen.length < MAX_STEPS && milestones.some(({ weight }) => weight > 0 || chosen.length === 1)) {
    milestones.sort((one, other) => one.weight - other.weight || room(one) - room(other));
    chosen.push(milestones.pop()!);
  }
  chosen.sort((one, other) => one.index - other.index);
  return chosen.map(({ index, purpose }, order) => ({ plays: index - (chosen[order - 1]?.index ?? -1), purpose }));
}
