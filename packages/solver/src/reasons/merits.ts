import { cardWords, isOneSuit } from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';
import { type Course, emptyPlaces } from './course.ts';
import {
  chanceToFit,
  dugOut,
  inSuitOn,
  kingsFreed,
  loneRuns,
  longestJoin,
  mixesOf,
  outOfOrderOn,
  ranksOffered,
  readyToTurn,
  splitsOf,
} from './facts.ts';

/** What a line that lacks a merit has neglected. */
type Theme = 'missedSet' | 'emptyColumn' | 'suit' | 'order' | 'wrongCard' | 'other';

interface Merit {
  readonly theme: Theme;
  /** Whether a line has more of it than a rival. */
  outdoes(line: Course, rival: Course): boolean;
  /** The merit in words, if the line has it. The words are true of the line whatever its rival. */
  claim(line: Course): Phrase | false;
  /** So many lines have it that it is worth saying only where the rival does not. */
  readonly onlyAgainstRival?: true;
}

/** A column with this many face-down cards left is worth clearing. */
const FEW_HIDDEN = 2;
/** About half a rank of the unseen cards. */
const BETTER_FIT = 0.04;

function more(measure: (course: Course) => number): Merit['outdoes'] {
  return (line, rival) => measure(line) > measure(rival);
}

function hiddenLeft({ end, turned }: Course): number {
  return turned === null ? Infinity : end.columns[turned]!.faceDown;
}

function gapClaim({ start, end, deals }: Course): Phrase | false {
  const [before, after] = [emptyPlaces(start), emptyPlaces(end)];
  if (deals || after.length === 0) return false;
  const kept = after.length === 1 && before.includes(after[0]!);
  return kept
    ? phrase('hint.why.keepsEmpty', { column: after[0]! + 1 })
    : phrase('hint.why.room', { gaps: after.length });
}

function suitClaim(line: Course): Phrase | false {
  const { variant, start, end } = line;
  const longest = longestJoin(line);
  if (!longest || inSuitOn(variant, end) <= inSuitOn(variant, start)) return false;
  const { join, cards } = longest;
  const oneSuit = isOneSuit(variant);
  if (oneSuit || cards > 3) {
    return phrase(oneSuit ? 'hint.why.run' : 'hint.why.suitedRun', { cards, column: join.place + 1 });
  }
  return phrase('hint.why.suit', { card: cardWords(variant, join.card), onto: cardWords(variant, join.below) });
}

/** The weightiest first. */
const MERITS: readonly Merit[] = [
  { theme: 'other', outdoes: more(({ won }) => Number(won)), claim: ({ won }) => won && phrase('hint.why.certain') },
  {
    theme: 'missedSet',
    outdoes: more(({ end }) => end.sets.length),
    claim: ({ start, end }) => end.sets.length > start.sets.length && phrase('hint.why.set'),
  },
  {
    theme: 'other',
    onlyAgainstRival: true,
    outdoes: ({ turned }, { deals, end, tables }) =>
      deals && turned !== null && tables.at(-1)!.columns[turned]!.cards.length > end.columns[turned]!.cards.length,
    claim: ({ turned }) => turned !== null && phrase('hint.why.beforeDeal', { column: turned + 1 }),
  },
  { theme: 'emptyColumn', outdoes: more(({ end }) => emptyPlaces(end).length), claim: gapClaim },
  { theme: 'suit', outdoes: more(({ variant, end }) => inSuitOn(variant, end)), claim: suitClaim },
  {
    theme: 'order',
    outdoes: more((course) => kingsFreed(course).length),
    claim(line) {
      const [king] = kingsFreed(line);
      return king !== undefined && phrase('hint.why.king', { card: cardWords(line.variant, king) });
    },
  },
  {
    theme: 'order',
    outdoes: more(({ variant, end }) => -outOfOrderOn(variant, end)),
    claim({ variant, start, end }) {
      const cards = outOfOrderOn(variant, start) - outOfOrderOn(variant, end);
      return cards > 0 && phrase('hint.why.order', { cards });
    },
  },
  {
    theme: 'suit',
    onlyAgainstRival: true,
    outdoes: (_, rival) => rival.end.sets.length === rival.start.sets.length && splitsOf(rival) > 0,
    claim: (line) =>
      splitsOf(line) === 0 && phrase(isOneSuit(line.variant) ? 'hint.why.noSplitAny' : 'hint.why.noSplit'),
  },
  {
    theme: 'suit',
    onlyAgainstRival: true,
    outdoes: (_, rival) => mixesOf(rival) > 0,
    claim: (line) => mixesOf(line) === 0 && phrase('hint.why.noMix'),
  },
  {
    theme: 'wrongCard',
    outdoes: more((course) => readyToTurn(course).length),
    claim(line) {
      const [place] = readyToTurn(line);
      return place !== undefined && phrase('hint.why.ready', { column: place + 1 });
    },
  },
  {
    theme: 'emptyColumn',
    outdoes: more((course) => loneRuns(course).length),
    claim(line) {
      const changed = (place: number): boolean => line.end.columns[place] !== line.start.columns[place];
      const places = loneRuns(line);
      const place = places.find(changed) ?? places[0];
      return place !== undefined && phrase('hint.why.loneRun', { column: place + 1 });
    },
    onlyAgainstRival: true,
  },
  {
    theme: 'wrongCard',
    outdoes: more((course) => -hiddenLeft(course)),
    claim: (line) =>
      hiddenLeft(line) <= FEW_HIDDEN &&
      phrase('hint.why.shallow', { column: line.turned! + 1, left: hiddenLeft(line) }),
  },
  { theme: 'suit', outdoes: more((course) => longestJoin(course)?.cards ?? 0), claim: suitClaim },
  {
    theme: 'order',
    outdoes: more(dugOut),
    claim: (line) => dugOut(line) > 0 && phrase('hint.why.digs', { cards: dugOut(line) }),
  },
  {
    theme: 'wrongCard',
    outdoes: (line, rival) => chanceToFit(line) >= chanceToFit(rival) + BETTER_FIT,
    claim(line) {
      const chance = chanceToFit(line);
      return chance >= 1 / 3 && phrase('hint.why.fits', { chance });
    },
  },
  {
    theme: 'other',
    onlyAgainstRival: true,
    outdoes: more(ranksOffered),
    claim: (line) => ranksOffered(line) > 1 && phrase('hint.why.ranks', { ranks: ranksOffered(line) }),
  },
  {
    theme: 'wrongCard',
    onlyAgainstRival: true,
    outdoes: (line, rival) => hiddenLeft(line) > hiddenLeft(rival),
    claim: ({ start: { columns }, turned }) =>
      turned !== null &&
      columns.every(({ faceDown }) => faceDown <= columns[turned]!.faceDown) &&
      phrase('hint.why.deepest', { column: turned + 1 }),
  },
];

/** The weightiest merit in which a line outdoes a rival. */
export function edgeOver(line: Course, rival: Course): { why: Phrase; theme: Theme } | null {
  for (const merit of MERITS) {
    const why = merit.outdoes(line, rival) && merit.claim(line);
    if (why) return { why, theme: merit.theme };
  }
  return null;
}

/** The weightiest merit of a line by itself. */
export function meritOf(line: Course): Phrase | null {
  for (const merit of MERITS) {
    const why = !merit.onlyAgainstRival && merit.claim(line);
    if (why) return why;
  }
  return null;
}
