import { type Game, type Play, type Table, applyAction, cardWords, faceAt, isOneSuit, viewOf } from '@spinneret/engine';
import type { Explanation, Step } from '@spinneret/solver';
import { formatPercent, needArea, t } from '../../i18n/index.ts';

void needArea('hint');

/** An estimate must not round to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return t('coach.chance.under', { limit: 0.01 });
  return chance < 1 && chance >= 0.995 ? t('coach.chance.over', { limit: 0.99 }) : formatPercent(Math.max(0, chance));
}

/** A plan's aim and why it beats the next best, as sentences. */
export function explain({ aim, why }: Explanation): string {
  return why ? t('coach.plan.why', { aim, why }) : t('coach.plan', { aim });
}

/** The same as separate sentences, the most telling first. That a plan rearranges the cards tells nothing. */
export function reasonsFor({ aim, why }: Explanation): string[] {
  const reasons = !why ? [aim] : aim.key === 'hint.rearranges' ? [why] : [aim, why];
  return reasons.map((reason) => t('coach.plan', { aim: reason }));
}

/** Which step of a plan is next, once `made` of its plays have been. */
export function stepInHand(steps: readonly Step[], made: number): number {
  let plays = 0;
  return steps.findIndex((step, index) => (plays += step.plays) > made || index === steps.length - 1);
}

/** A key that is equal for two tables that show the same cards. */
export function viewKeyOf(table: Table): string {
  return JSON.stringify(viewOf(table));
}

/** "9 of spades, column 3 to 5". Columns count from 1 here. */
export function describePlay({ variant, table }: Pick<Game, 'variant' | 'table'>, play: Play): string {
  if (play.kind === 'deal') return t('coach.play.deal');
  const column = table.columns[play.from];
  const face = column && faceAt(column, column.cards.length - play.count);
  const columns = { from: play.from + 1, to: play.to + 1 };
  if (!face) return t('coach.play.unseen', columns);
  return t(isOneSuit(variant) ? 'coach.play.moveRank' : 'coach.play.move', {
    card: cardWords(variant, face),
    ...columns,
  });
}

/** How many plays of a line have been made, by the `viewKeyOf` each table that one of them is played on. */
export function playsMadeByView(game: Game, line: readonly Play[]): Map<string, number> {
  const playsMade = new Map<string, number>();
  let current = game;
  for (const [made, play] of line.entries()) {
    playsMade.set(viewKeyOf(current.table), made);
    const next = applyAction(current, play);
    if (!next.ok) break;
    current = next.value;
  }
  return playsMade;
}
