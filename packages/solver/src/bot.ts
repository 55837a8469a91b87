import {
  type Action,
  type Game,
  type Play,
  type Position,
  type Variant,
  applyAction,
  isWhollyOpen,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { planHints } from './hints/hints.ts';
import { solve } from './solve.ts';

/** Seconds, from the least to the most. */
type Span = readonly [number, number];

interface Style {
  /** Before each plan. */
  thinking: Span;
  /** Between the moves of a plan. */
  moving: Span;
  /** How often it passes over the best plan for another. */
  slips: number;
  /** How many positions it keeps in mind. Left out, as many as a hint does. */
  width?: number;
}

const STYLES = {
  easy: { thinking: [6, 14], moving: [2.5, 5], slips: 0.35, width: 1 },
  medium: { thinking: [4, 9], moving: [1.5, 3], slips: 0.2, width: 4 },
  hard: { thinking: [2, 5], moving: [1, 2], slips: 0 },
} as const satisfies Record<string, Style>;

const UNDOING: Span = [0.3, 0.6];
/** It gives up at the first dead end after this many milliseconds. */
const PATIENCE = 25 * 60_000;
/** After a dead end it goes back to before one of the last few stock deals. */
const MOST_DEALS_BACK = 3;
const SOLVING = { work: 20_000_000 };
/** No person makes more than a few moves of a whole solution without a pause. */
const MOVES_AT_A_TIME = 3;

export interface BotGame {
  /** Each action, with its milliseconds since the game began. */
  past: { action: Action; at: number }[];
  won: boolean;
}

/** A table at which the bot had a choice. */
interface Fork {
  /** How many plays lead to it. */
  depth: number;
  stock: number;
  untried: Play[][];
}

/**
 * Plays a deal as a person would: by the cards on show, with pauses, and undoing to try again at a dead end.
 * `random` gives numbers from 0 up to 1.
 */
export function playAsBot(
  variant: Variant,
  start: Position,
  level: keyof typeof STYLES,
  random: () => number,
): BotGame {
  const style: Style = STYLES[level];
  const reveal = revealFrom(start);
  const past: BotGame['past'] = [];
  const forks: Fork[] = [];
  const visited = new Set<string>();
  let game = startGame(variant, viewOfPosition(start));
  let [at, depth] = [0, 0];

  const after = (from: Game, action: Action): Game => unwrap(applyAction(from, action, reveal));
  const keyOf = ({ table }: Game): string => JSON.stringify(viewOf(table));
  // Only a table that it has seen can be known again, so this tells it nothing of an unseen card.
  const isNew = (line: Play[]): boolean => !visited.has(keyOf(line.reduce(after, game)));

  function take(action: Action, [least, most]: Span): void {
    game = after(game, action);
    depth += action.kind === 'undo' ? -1 : 1;
    at += Math.round(1000 * (least + random() * (most - least)));
    past.push({ action, at });
  }

  function goBack(): Play[][] {
    const deals = 1 + Math.floor(random() * MOST_DEALS_BACK);
    const stock = game.table.stock.length + (deals - 1) * game.table.columns.length;
    const [fork] = forks.splice(
      Math.max(
        0,
        forks.findLastIndex((each) => each.stock > stock),
      ),
    );
    for (let pause = style.thinking; fork && depth > fork.depth; pause = UNDOING) take({ kind: 'undo' }, pause);
    return fork?.untried ?? [];
  }

  // The opening table shows every card here, so the solver sees no more than a person does.
  const solution = isWhollyOpen(variant) ? solve(variant, start, SOLVING).actions : [];
  solution.forEach((play, index) => take(play, index % MOVES_AT_A_TIME === 0 ? style.thinking : style.moving));

  while (game.status === 'playing') {
    visited.add(keyOf(game));
    let lines = planHints(variant, viewOf(game.table), { width: style.width })
      .map(({ actions }) => actions)
      .filter(isNew);
    while (lines.length === 0 && forks.length > 0 && at < PATIENCE) lines = goBack().filter(isNew);
    const slipped = lines.length > 1 && random() < style.slips;
    const [line] = lines.splice(slipped ? 1 + Math.floor(random() * (lines.length - 1)) : 0, 1);
    if (lines.length > 0) forks.push({ depth, stock: game.table.stock.length, untried: lines });
    const actions: Action[] = line ?? [{ kind: 'resign' }];
    actions.forEach((action, index) => take(action, index === 0 ? style.thinking : style.moving));
  }
  return { past, won: game.status === 'won' };
}
