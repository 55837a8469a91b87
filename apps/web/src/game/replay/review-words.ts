import type { FairReview, Mistake } from '@spinneret/solver';
import { joinSentences, t } from '../../i18n/index.ts';
import { explain, formatChance } from '../coach/advice.ts';
import type { Playback } from './playback.svelte.ts';

/** Less than this rounds to 0%. */
const NOTICEABLE = 0.005;
/** A game's luck must add up to this much chance to be called good or bad. */
const TELLING_LUCK = 0.1;

/** "Blunder: Dealing too early". */
export function nameMistake({ grade, kind }: Mistake): string {
  return t('replay.mistake', { grade, kind: t(`mistake.kind.${kind}`) });
}

export function describeCost({ chance, cost }: Pick<Mistake, 'chance' | 'cost'>): string {
  const [before, after] = [formatChance(chance), formatChance(chance - cost)];
  return before === after ? t('replay.cost.small') : t('replay.cost', { before, after });
}

/** Where no one merit tells the two lines apart, the advice for that kind of mistake stands in for it. */
export function describeBetter(mistake: Mistake): string {
  const { firstMove } = mistake;
  const plan = joinSentences([firstMove && t('coach.plan', { aim: firstMove }), explain(mistake)]);
  if (mistake.why) return t('replay.better', { plan });
  return t('replay.better.advice', { plan, advice: t(`mistake.advice.${mistake.kind}`) });
}

/** The chance after a move, and what the cards that it showed did to it. */
export function describeChance({ chances, luck }: FairReview, move: number): string {
  const values = { chance: formatChance(chances[move] ?? 0), luck: luck[move] ?? 0 };
  return t(Math.abs(values.luck) < NOTICEABLE ? 'replay.chance' : 'replay.chance.luck', values);
}

export function describeLuck({ luck }: FairReview): string {
  const total = luck.reduce((sum, change) => sum + change, 0);
  return t(Math.abs(total) < TELLING_LUCK ? 'replay.luck.even' : total > 0 ? 'replay.luck.good' : 'replay.luck.bad');
}

/** What a screen reader hears of the graph at one move. */
export function describePlace({ index, last }: Playback, review: FairReview | undefined): string {
  if (!review) return t('replay.place', { move: index, last });
  return t('replay.place.chance', { move: index, last, chance: describeChance(review, index) });
}

/** What a fair review has found so far, in a line. */
export function describeFindings(review: FairReview | undefined): string {
  if (!review?.done) return t('replay.searching');
  const { accuracy, mistakes } = review;
  if (accuracy === null) return t('replay.nothingDecided');
  return t('replay.findings', { accuracy: accuracy / 100, mistakes: mistakes.length });
}
