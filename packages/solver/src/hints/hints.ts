import type { Variant, View } from '@spinneret/engine';
import type { Phrase } from '@spinneret/words';
import { courseOf } from '../reasons/course.ts';
import { type Explanation, explain, reasonOf } from '../reasons/explain.ts';
import { type Line, advise } from './advice.ts';

export interface Hint extends Line, Explanation {
  /** The aim and the why in one phrase. */
  reason: Phrase;
}

/** Explains each line against the best of the others, unless `whyOf` knows better. */
export function explainLines(
  variant: Variant,
  view: View,
  lines: readonly Line[],
  whyOf?: (line: Line) => Phrase | undefined,
): Hint[] {
  const courses = lines.map(({ actions }) => courseOf(variant, view, actions));
  return lines.map((line, index) => {
    const usual = explain(courses[index]!, courses);
    const explanation = { ...usual, why: whyOf?.(line) ?? usual.why };
    return { ...line, ...explanation, reason: reasonOf(explanation) };
  });
}

export function planHints(variant: Variant, view: View, limit: { work?: number; width?: number } = {}): Hint[] {
  return explainLines(variant, view, advise(variant, view, limit));
}
