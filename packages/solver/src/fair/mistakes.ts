import { type Play, playWords } from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';
import { aimOf } from '../reasons/aims.ts';
import type { Course } from '../reasons/course.ts';
import { type Explanation, reasonOf } from '../reasons/explain.ts';
import { edgeOver } from '../reasons/merits.ts';
import { stepsOf, stretchesOf } from '../reasons/steps.ts';
import { type Decision, oddsKept } from './odds.ts';

export type MistakeKind =
  | 'earlyDeal'
  | 'untidyDeal'
  | 'lateDeal'
  | 'missedSet'
  | 'emptyColumn'
  | 'suit'
  | 'order'
  | 'wrongCard'
  | 'lostWin'
  | 'resigned'
  | 'other';

/** The explanation is of the better line, and its `why` is what the player's line lacks. */
export interface Mistake extends Explanation {
  /** An index into the record's actions, and so the `seq` of the position that both lines start from. */
  action: number;
  /** The chance with the better line. */
  chance: number;
  cost: number;
  better: Play[];
  /** Its first move, in words. Null if it begins with a deal, which its aim says. */
  firstMove: Phrase | null;
  /** Empty for a resignation. */
  played: Play[];
  kind: MistakeKind;
  grade: 'slip' | 'mistake' | 'blunder';
}

/** Shares of the odds kept. The least of mistakes are worth a look only where there are few others. */
const HARMLESS = 0.995;
const SLIGHT = 0.92;
const MISTAKE_COST = 0.04;
const BLUNDER_COST = 0.12;

export function isMistake(decision: Decision): boolean {
  return oddsKept(decision) < HARMLESS;
}

export function isSlight(decision: Decision): boolean {
  return oddsKept(decision) >= SLIGHT;
}

function kindOf(better: Course, played: Course): MistakeKind {
  if (played.plays.length === 0) return 'resigned';
  if (better.won) return 'lostWin';
  if (played.deals) return better.deals ? 'untidyDeal' : 'earlyDeal';
  if (better.deals && played.turned !== null) return 'lateDeal';
  const theme = edgeOver(better, played)?.theme ?? 'other';
  return theme === 'wrongCard' && better.turned === played.turned ? 'other' : theme;
}

export function describeMistake(action: number, { chance, cost }: Decision, better: Course, played: Course): Mistake {
  const first = stretchesOf(better)[0]?.play;
  return {
    action,
    chance,
    cost,
    better: [...better.plays],
    firstMove: first?.kind === 'move' ? playWords(better.games[0]!, first) : null,
    played: [...played.plays],
    kind: kindOf(better, played),
    grade: cost >= BLUNDER_COST ? 'blunder' : cost >= MISTAKE_COST ? 'mistake' : 'slip',
    aim: aimOf(better, false),
    why: edgeOver(better, played)?.why ?? null,
    steps: stepsOf(better),
  };
}

/** The better line's first move, its aim and its why, in one phrase. */
export function betterWords(mistake: Mistake): Phrase {
  const reason = reasonOf(mistake);
  return mistake.firstMove ? phrase('hint.reason', { aim: mistake.firstMove, why: reason }) : reason;
}
