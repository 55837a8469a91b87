import {
  type Game,
  type Play,
  type Table,
  applyAction,
  carryAt,
  carryPile,
  playWords,
  viewOf,
} from '@spinneret/engine';
import type { Explanation, Step } from '@spinneret/solver';
import { formatPercent, messageOf, needArea, t } from '../../i18n/index.ts';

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

export function describePlay(game: Pick<Game, 'variant' | 'table'>, play: Play): string {
  return messageOf(playWords(game, play));
}

/** The games that a line passes through, beginning with `game`. */
function gamesAlong(game: Game, line: readonly Play[]): Game[] {
  const games = [game];
  for (const play of line) {
    const next = applyAction(games.at(-1)!, play);
    if (!next.ok) break;
    games.push(next.value);
  }
  return games;
}

/** What a line does first: a play, or the carry of a mixed pile that its first few moves come to. */
export function firstStepOf(game: Game, line: readonly Play[]): Play | undefined {
  const carry = carryAt(gamesAlong(game, line), 0)?.move;
  return carry && carryPile(game.variant, game.table, carry) ? carry : line[0];
}

/** How many plays of a line have been made, by the `viewKeyOf` each table that one of them is played on. */
export function playsMadeByView(game: Game, line: readonly Play[]): Map<string, number> {
  const games = gamesAlong(game, line).slice(0, line.length);
  return new Map(games.map(({ table }, made) => [viewKeyOf(table), made]));
}
