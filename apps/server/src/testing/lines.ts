import {
  type Play,
  VARIANTS,
  type VariantId,
  applyAction,
  dealFromSeed,
  formatAction,
  parseAction,
  parseSeed,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { planHints, solve } from '@spinneret/solver';
import { Played } from '../../../../packages/engine/src/testing/games.ts';

const variant = VARIANTS['spider-1'];

/** A whole deal, with the solver's line. The other helpers here take one of one suit. */
export function wholeDeal(seed: string, id: VariantId = 'spider-1') {
  const variant = VARIANTS[id];
  const start = dealFromSeed(variant, unwrap(parseSeed(seed)));
  const { actions } = solve(variant, start, { work: 5_000_000 });
  return { variant: variant.id, start, seed, solution: actions.map(formatAction).join(' ') };
}

type WholeDeal = ReturnType<typeof wholeDeal>;

/** The hints that lead through a deal, each as its actions. */
export function hintsThrough({ start }: WholeDeal, limit: { work?: number } = { work: 3000 }): string[][] {
  const hints: Play[][] = [];
  let game = startGame(variant, viewOfPosition(start));
  while (game.status === 'playing' && game.plays < 300) {
    const [hint] = planHints(variant, viewOf(game.table), limit);
    if (!hint) break;
    hints.push(hint.actions);
    for (const play of hint.actions) game = unwrap(applyAction(game, play, revealFrom(start)));
  }
  return hints.map((plays) => plays.map(formatAction));
}

/** A line with a run moved away and back, three times, wherever that can be done. */
export function padded({ start }: WholeDeal, line: string[]): string[] {
  let played = Played.from(variant.id, start);
  return line.flatMap((action) => {
    const circle = played.legal
      .map((move) => [move, move.replace(/(\d)>(\d)/, '$2>$1')])
      .find(([there, back]) => {
        const away = unwrap(parseAction(there)).kind === 'move' && played.play(there);
        return away && !away.refusal(back) && JSON.stringify(away.play(back).view) === JSON.stringify(played.view);
      });
    played = played.play(action);
    return [
      ...Array(3)
        .fill(circle ?? [])
        .flat(),
      action,
    ];
  });
}

/** A line in which another move is tried, and undone, before each play. */
export function withSecondThoughts({ start }: WholeDeal, line: string[]): string[] {
  let played = Played.from(variant.id, start);
  return line.flatMap((action) => {
    const other = played.legal.find((move) => move !== action && played.play(move).game.status === 'playing');
    played = played.play(action);
    return other ? [other, 'undo', action] : [action];
  });
}
