import { type Play, type Variant, type View, formatAction } from '@spinneret/engine';
import type { Phrase } from '@spinneret/words';
import { findFinish, findProgress } from '../endgames.ts';
import { WEIGHTS } from '../weights.ts';
import { follow, settledLine } from './lines.ts';
import { type Effort, Planner } from './planner.ts';
import { reasonFor } from './reasons.ts';

export interface Hint {
  /** Ends no later than the first action that shows a new card. */
  actions: Play[];
  /** A few words for a player. Columns count from 1. */
  reason: Phrase;
}

const MAX_HINTS = 4;

const USUAL_EFFORT: Omit<Effort, 'search'> = {
  turnFinalists: 5,
  dealFinalists: 1,
  followUp: { width: 4, perFamily: 2, patience: 3 },
  tolerance: Infinity,
  work: 100_000,
};

/** With one suit few moves can be taken back, so the planner is seldom asked again and has time for more. */
const ONE_SUIT_EFFORT: typeof USUAL_EFFORT = {
  turnFinalists: 14,
  dealFinalists: 16,
  followUp: { width: 8, perFamily: 3, patience: 3 },
  tolerance: 450,
  work: 1_000_000,
};

/**
 * What to play, judged from the view alone: the best line first, then a few that begin differently. `work` bounds
 * each search. Following the first hint never loops, however few of its moves are made before asking again.
 */
export function planHints(variant: Variant, view: View, limit: { work?: number } = {}): Hint[] {
  const effort = new Set(variant.suits).size === 1 ? ONE_SUIT_EFFORT : USUAL_EFFORT;
  const { work = effort.work } = limit;
  let alternatives: Play[][] | undefined;
  const planWith = (width: number) => (current: View) => {
    const search = { width, perFamily: width / 4, patience: 6 };
    const lines = new Planner(variant, current, WEIGHTS.hints[variant.id], { ...effort, search, work }).plan();
    alternatives ??= lines;
    return lines[0];
  };
  // An adviser that settles from one view also settles from the next, so a follower only moves up this list.
  const best =
    settledLine(variant, view, (current) => findFinish(variant, current, work, 0)) ??
    settledLine(variant, view, planWith(80)) ??
    settledLine(variant, view, planWith(160)) ??
    findProgress(variant, view);
  if (typeof best === 'string') return [];

  const hints = new Map<string, Hint>();
  for (const line of [best, ...(alternatives ?? [])]) {
    const opening = formatAction(line[0]!);
    if (hints.has(opening) || hints.size === MAX_HINTS) continue;
    const games = follow(variant, view, line);
    const actions = line.slice(0, games.length);
    hints.set(opening, { actions, reason: reasonFor(variant, view, actions, games) });
  }
  return [...hints.values()];
}
