import { type Play, type Variant, type View, viewOf } from '@spinneret/engine';
import type { Phrase } from '@spinneret/words';
import { wholePosition } from '../endgames.ts';
import { chanceAfter } from '../hints/advice.ts';
import { type Course, courseOf, endAlike, showsCard } from '../reasons/course.ts';
import { edgeOver } from '../reasons/merits.ts';
import type { Mistake } from './mistakes.ts';
import { prospectOf } from './prospects.ts';

export interface TryVerdict {
  /** `closer` lies between the better line and the one first played; `same` and `worse` compare with the latter. */
  verdict: 'unfinished' | 'asGood' | 'closer' | 'same' | 'worse';
  chance: number;
  /** What the better line has that the try lacks. */
  why: Phrase | null;
}

/** What a try is measured against. */
export type Yardstick = Pick<Mistake, 'chance' | 'cost' | 'better' | 'played'>;

/** A difference of this share of the mistake's cost counts as none. */
const NEAR = 0.25;

function chanceOf(view: View, course: Course): number {
  if (course.won) return 1;
  if (!showsCard(course)) return prospectOf(course.variant, viewOf(course.end)).chance;
  return chanceAfter(course.variant, view, [...course.plays]);
}

/**
 * Judges another try at a mistake, from the view in which it was made. A try is finished when it shows a card or
 * runs into a dead end; where every card shows, its first move decides.
 */
export function judgeTry(variant: Variant, view: View, mistake: Yardstick, line: readonly Play[]): TryVerdict {
  const course = courseOf(variant, view, line);
  const better = courseOf(variant, view, mistake.better);
  const onWinningLine =
    better.won && line.length > 0 && endAlike(course, courseOf(variant, view, better.plays.slice(0, line.length)));
  if (endAlike(course, better) || onWinningLine) return { verdict: 'asGood', chance: mistake.chance, why: null };

  const before = mistake.chance - mistake.cost;
  const repeats = endAlike(course, courseOf(variant, view, mistake.played));
  const chance = repeats ? before : chanceOf(view, course);
  const open = wholePosition(view) !== null;
  if (line.length === 0 || !(open || repeats || showsCard(course) || chance === 0)) {
    return { verdict: 'unfinished', chance, why: null };
  }
  const regained = (chance - before) / mistake.cost;
  if (regained >= 1 - NEAR) return { verdict: 'asGood', chance, why: null };
  const verdict = regained >= NEAR ? 'closer' : regained > -NEAR ? 'same' : 'worse';
  return { verdict, chance, why: edgeOver(better, course)?.why ?? null };
}
