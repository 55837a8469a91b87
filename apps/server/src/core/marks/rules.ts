import type { Footprint, Trail } from './trail.ts';

/** Fewer plays than this say nothing about a player. */
export const FEWEST_PLAYS = 30;

/** Plays a second, kept up through a whole game. The quickest people make about two. */
const FASTEST_PACE = 4;
/** Plays a second that not even Finish makes. It tells where most of a game is its ending. */
const BEYOND_FINISH = 10;
/** How much of a narrow game's line must be repeated. In any other, half is enough. */
const NARROW_SHARE = 0.9;
/** Milliseconds in which nobody sees a card, finds its move and makes it. */
const QUICKEST_ANSWER = 200;
const FEWEST_ANSWERS = 20;
const MOST_QUICK_ANSWERS = 3 / 4;

function outruns(plays: Footprint[], pace: number): boolean {
  const first = plays.findIndex(({ answers }) => answers !== undefined);
  const [began, ended] = [plays[first]?.answers, plays.at(-1)?.at];
  if (began === undefined || ended === undefined) return false;
  const timed = plays.slice(first);
  // A carry counts once, since one drag makes it. It gains no more than that drag, so a program saves nothing by it.
  const gestures = timed.filter(({ carried }) => !carried).length;
  return timed.length >= FEWEST_PLAYS && gestures * 1000 > pace * (ended - began);
}

/**
 * Whether the pace is beyond a person. Plays that were queued offline arrive at once, but none of them can use a card
 * that is shown meanwhile. So every time here is counted from when a card was shown, to a play that needed to see it.
 */
export function isTooFast({ made }: Trail): boolean {
  const plays = made.filter(({ phase }) => phase !== 'ending');
  const delays = plays.flatMap(({ at, answers }) => (answers === undefined ? [] : at - answers));
  const quick = delays.filter((delay) => delay < QUICKEST_ANSWER).length;
  if (quick >= FEWEST_ANSWERS && quick > MOST_QUICK_ANSWERS * delays.length) return true;
  return outruns(plays, FASTEST_PACE) || outruns(made, BEYOND_FINISH);
}

/** When a game first made each of its plays, by their keys. */
export function firstTimes(prints: Footprint[]): Map<number, number> {
  const times = new Map<number, number>();
  for (const { key, at } of prints) if (!times.has(key)) times.set(key, at);
  return times;
}

/** Which plays of a line the source had made before. */
export function repeatsOf({ line, made }: Trail, source: Trail): Set<Footprint> {
  const [own, theirs] = [firstTimes(made), firstTimes(source.made)];
  return new Set(line.filter(({ key, at }) => (theirs.get(key) ?? Infinity) <= (own.get(key) ?? at)));
}

/** Honest openings are much alike, so only what follows counts towards the thirty. */
function isTelling({ phase }: Footprint): boolean {
  return phase !== 'opening';
}

function isMostlyRepeated({ line, narrow }: Trail, repeats: Set<Footprint>): boolean {
  return repeats.size > (narrow ? NARROW_SHARE : 1 / 2) * line.length;
}

/** Hints come from the view, so while a card is hidden they cannot explain a line that was found by seeing them all. */
export function copiesSolution(trail: Trail, solution: Trail): boolean {
  const repeats = repeatsOf(trail, solution);
  return isMostlyRepeated(trail, repeats) && [...repeats].filter(isTelling).length >= FEWEST_PLAYS;
}

/**
 * Now and then two honest players reach the same table, and from there make many of the same plays. A copy follows its
 * source from the start and seldom strays, so the first two thirds of its line already hold half of it in repeats.
 */
function followsClosely(line: Footprint[], repeats: Set<Footprint>): boolean {
  const early = line.slice(0, Math.ceil((2 * line.length) / 3));
  return 2 * early.filter((print) => repeats.has(print)).length > line.length;
}

/**
 * Two who follow hints play alike. A hint reaches as far as the next card shown, so each is taken to explain one such
 * stretch, the one that helps the player most. Finish explains the ending.
 */
export function copiesGame(trail: Trail, source: Trail, hints: number): boolean {
  const repeats = repeatsOf(trail, source);
  const stretches = [0];
  for (const print of trail.line) {
    if (repeats.has(print) && print.phase === 'middle') stretches[stretches.length - 1]!++;
    if (print.shows) stretches.push(0);
  }
  const unexplained = stretches.sort((one, other) => other - one).slice(hints);
  const follows = isMostlyRepeated(trail, repeats) && followsClosely(trail.line, repeats);
  return follows && unexplained.reduce((sum, plays) => sum + plays, 0) >= FEWEST_PLAYS;
}
