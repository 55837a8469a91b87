import { type Play, type Position, type Variant, type View, legalMoves, lineOf, startGame } from '@spinneret/engine';
import { hintsNeeded } from '@spinneret/solver';
import { advise, choicesIn, randomNumbers, shakenModel } from '@spinneret/solver/bench';
import { dealOf, playByAdvice } from '@spinneret/training/games';
import { playAlone } from './players.ts';

const OWN_SHARE = 1 / 5;
/** A game that is lost sooner holds little evidence, and stands high on no board. */
const LONG_GAME = 60;
/** The judge's own planners have none of these widths, and other weights. */
const OTHER_WEIGHTS = shakenModel(101, 0.3);
const PLANNERS = {
  'width 32': { width: 32 },
  'width 128': { width: 128 },
  'width 800': { width: 800 },
  'other weights': { model: OTHER_WEIGHTS },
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

/** The ending is not judged, so it is not played either. */
function playHidden(variant: Variant, start: Position, ask: Adviser): Play[] {
  const hides = ({ stock, columns }: View): boolean => stock > 0 || columns.flat().includes('##');
  return lineOf(playByAdvice(variant, start, (view) => (hides(view) ? ask(view) : undefined)));
}

export function measureAssisted(variant: Variant, games: number): object {
  const starts = Array.from({ length: games }, (_, index) => dealOf(variant, 'coach', index));
  const advised = (adviser: (index: number) => Adviser): Play[][] =>
    starts.map((start, index) => playHidden(variant, start, adviser(index)));
  const isMarked = (actions: Play[], index: number): boolean =>
    hintsNeeded({ variant, start: starts[index]!, actions }) > 0;
  const outOf = (found: boolean[]): string => `${found.filter(Boolean).length} of ${found.length}`;
  const ofLongGames = (lines: Play[][], found: boolean[]): string =>
    outOf(found.filter((_, index) => lines[index]!.length >= LONG_GAME));

  const followed = advised(() => planner(variant));
  const mixed = advised((index) => withOwnMoves(variant, index));
  const [caught, caughtMixed] = [followed.map(isMarked), mixed.map(isMarked)];
  /** Nothing can tell a follower from a planner that makes the coach's choice every time, so those are counted apart. */
  let likeTheCoach = 0;
  function wronglyMarked(lines: Play[][]): string {
    const found = lines.flatMap((actions, index) => {
      if (!isMarked(actions, index)) return false;
      if ([...choicesIn({ variant, start: starts[index]!, actions })].some(({ agrees }) => !agrees)) return true;
      likeTheCoach++;
      return [];
    });
    return outOf(found);
  }
  return {
    game: variant.id,
    follower: outOf(caught),
    [`of ${LONG_GAME} plays or more`]: ofLongGames(followed, caught),
    'one in five its own': outOf(caughtMixed),
    'of those, as long': ofLongGames(mixed, caughtMixed),
    ...Object.fromEntries(
      Object.entries(PLANNERS).map(([name, each]) => [name, wronglyMarked(advised(() => planner(variant, each)))]),
    ),
    'rules of thumb': wronglyMarked(starts.map((start, index) => playAlone(variant, start, `${index}`, 0.5))),
    "marked, with every choice the coach's": likeTheCoach,
  };
}
