import { type GameRecord, type Play, type Variant, type View, legalMoves, lineOf, startGame } from '@spinneret/engine';
import { hintsNeeded } from '@spinneret/solver';
import { advise, randomNumbers, shakenModel } from '@spinneret/solver/bench';
import { dealOf, playByAdvice } from '@spinneret/training/games';
import { playAlone } from './players.ts';

const OWN_SHARE = 1 / 5;
/** The judge's own planners have none of these widths, and other weights. */
const OTHER_WEIGHTS = shakenModel(101, 0.3);
const PLANNERS = {
  'width 32': { width: 32 },
  'width 320': { width: 320 },
  'other weights': { model: OTHER_WEIGHTS },
  'other weights, width 24': { model: OTHER_WEIGHTS, width: 24 },
};

type Adviser = (view: View) => Play[] | undefined;

function planner(variant: Variant, options?: Parameters<typeof advise>[2]): Adviser {
  return (view) => advise(variant, view, options)[0]?.actions;
}

/** Follows the hints, but now and then makes any legal move in place of the next, and asks again. */
function withOwnMoves(variant: Variant, seed: number): Adviser {
  const [random, coach] = [randomNumbers(seed), planner(variant)];
  let ownIsNext = false;
  return (view) => {
    const line = coach(view);
    const kept = ownIsNext ? 0 : (line?.findIndex(() => random() < OWN_SHARE) ?? -1);
    ownIsNext = kept > 0;
    if (kept !== 0) return kept < 0 ? line : line?.slice(0, kept);
    const moves = legalMoves(variant, startGame(variant, view).table);
    return line && moves.length > 0 ? [moves[Math.floor(random() * moves.length)]!] : line;
  };
}

export function measureAssisted(variant: Variant, games: number): object {
  function marked(play: (start: GameRecord['start'], index: number) => Play[]): string {
    const found = Array.from({ length: games }, (_, index) => {
      const start = dealOf(variant, 'assisted', index);
      return hintsNeeded({ variant, start, actions: play(start, index) }) > 0;
    });
    return `${found.filter(Boolean).length} of ${games}`;
  }
  /** The ending is not judged, so it is not played either. */
  const advised = (adviser: (index: number) => Adviser): string =>
    marked((start, index) => {
      const ask = adviser(index);
      const hides = ({ stock, columns }: View): boolean => stock > 0 || columns.flat().includes('##');
      return lineOf(playByAdvice(variant, start, (view) => (hides(view) ? ask(view) : undefined)));
    });
  return {
    game: variant.id,
    follower: advised(() => planner(variant)),
    'one in five its own': advised((index) => withOwnMoves(variant, index)),
    ...Object.fromEntries(
      Object.entries(PLANNERS).map(([name, each]) => [name, advised(() => planner(variant, each))]),
    ),
    'rules of thumb': marked((start, index) => playAlone(variant, start, `${index}`, 0.5)),
  };
}
