// The programs whose wins grade a deal. They see only the view, look a few moves ahead, and misjudge what they find.
import { type Play, type Position, type Variant, type View, lineOf } from '@spinneret/engine';
import { type Effort, GLANCE, Planner, chanceOf, findFinish, shippedModel } from '@spinneret/solver/bench';
import { playByAdvice } from '../games.ts';

interface Player {
  /** How many positions it keeps in mind. A hint keeps over a hundred. */
  readonly width: number;
  /** By how much it may misjudge a line, in log-odds. */
  readonly noise: number;
}

/** In the order in which they meet a deal, so that any first few are varied too. */
export const PLAYERS: readonly Player[] = [
  { width: 8, noise: 0.1 },
  { width: 4, noise: 0.4 },
  { width: 14, noise: 0.2 },
  { width: 3, noise: 0.1 },
  { width: 6, noise: 0.6 },
  { width: 20, noise: 0.1 },
  { width: 10, noise: 0.3 },
  { width: 2, noise: 0.1 },
  { width: 5, noise: 1 },
  { width: 12, noise: 0.5 },
  { width: 24, noise: 0.2 },
  { width: 2, noise: 0.4 },
  { width: 6, noise: 0.2 },
  { width: 16, noise: 0.3 },
  { width: 4, noise: 0.1 },
  { width: 10, noise: 0.8 },
];

const FINISH_WORK = 10_000;
/** Anyone looks harder before giving up. */
const LAST_LOOK = 32;

function effortOf(width: number): Effort {
  return { ...GLANCE, search: { ...GLANCE.search, width }, rests: width, polished: 0, weighed: 0 };
}

interface Attempt {
  /** The plays, if they won. */
  readonly win: Play[] | null;
  /** The mean of its chances along the way. It tells a narrow win from an easy one, and a near miss from a rout. */
  readonly comfort: number;
}

/** Plays a deal with no undo, for at most `turns` choices. */
export function attempt(
  variant: Variant,
  start: Position,
  { width, noise }: Player,
  random: () => number,
  turns = Infinity,
): Attempt {
  const chances: number[] = [];

  function choose(view: View): Play[] | undefined {
    if (chances.length >= turns) return undefined;
    const finish = findFinish(variant, view, FINISH_WORK, 0);
    if (finish) return finish;
    const planner = new Planner(variant, view, shippedModel());
    const found = planner.plan(effortOf(width));
    const [best] = (found.length > 0 ? found : planner.plan(effortOf(LAST_LOOK)))
      .map((ending) => ({ ending, seems: ending.merit + noise * random() }))
      .sort((one, other) => other.seems - one.seems);
    chances.push(best ? chanceOf(best.ending.logOdds) : 0);
    return best && planner.lineTo(best.ending);
  }

  const game = playByAdvice(variant, start, choose);
  return {
    win: game.status === 'won' ? lineOf(game) : null,
    comfort: chances.reduce((sum, chance) => sum + chance, 0) / chances.length,
  };
}
