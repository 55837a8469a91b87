import { type Play, type Variant, type View, formatAction } from '@spinneret/engine';
import { findFinish, findProgress } from '../endings.ts';
import { WEIGHTS } from '../weights.ts';
import { follow, settledLine } from './lines.ts';
import { type Effort, Planner } from './planner.ts';
import { reasonFor } from './reasons.ts';

export interface Hint {
  /** Ends no later than the first action that shows a new card. */
  actions: Play[];
  /** A few words for a player. Columns count from 1. */
  reason: string;
}

const DEFAULT_WORK = 100_000;
const MAX_HINTS = 4;

function effortOf(work: number, width: number): Effort {
  return {
    search: { width, perFamily: width / 4, patience: 6 },
    finalists: 5,
    followUp: { width: 4, perFamily: 2, patience: 3 },
    work,
  };
}

/**
 * What to play, judged from the view alone: the best line first, then a few that begin differently. `work` bounds
 * each search. Following the first hint never loops, however few of its moves are made before asking again.
 */
export function planHints(variant: Variant, view: View, { work = DEFAULT_WORK }: { work?: number } = {}): Hint[] {
  let alternatives: Play[][] | undefined;
  const planWith = (width: number) => (current: View) => {
    const lines = new Planner(variant, current, WEIGHTS.hints[variant.id], effortOf(work, width)).plan();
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
