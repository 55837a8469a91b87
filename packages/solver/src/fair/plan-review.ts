import {
  type Card,
  type Play,
  type Variant,
  type View,
  applyAction,
  awaitsFaces,
  formatAction,
  progressOf,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { type Line, advise, chanceAfter, estimateChance } from '../hints/advice.ts';
import { type Course, courseOf, endAlike } from '../reasons/course.ts';
import { randomCostsOf } from './accuracy.ts';
import { type Mistake, describeMistake, isMistake } from './mistakes.ts';
import { type Decision, isHopeless } from './odds.ts';
import type { Plan } from './plans.ts';
import { type Prospect, prospectOf } from './prospects.ts';

/** How many plays back a hint is looked for that a move may have come from. */
const HINT_MEMORY = 8;
/** The most positions of one plan that are asked for a hint, however long it is. */
const MAX_QUESTIONS = 48;
/** Where the best line is longer, as between the deals of a face-up game, a plan counts as several decisions. */
const PLAYS_IN_A_DECISION = 8;
/** A position in a plan is still sound if this share of what the plan gave away can be had from it. */
const SOUND = 0.75;

/**
 * The judging of one plan, in three stages that each take longer than the last: `glance`, `judge` and `blame`.
 * Only views go to the planner, so nothing here depends on an unseen card.
 */
export class PlanReview implements Decision {
  /** The chance before the plan. */
  chance: number;
  /** What the plan gives away, as far as is known. */
  cost = 0;
  /** How many decisions it counts as. */
  parts = 1;
  /** The first play that no hint would have made. */
  departure = 0;
  /** Whether there was anything to choose or to lose. */
  mattered = false;
  /** The play that the cost is mostly owed to. */
  fault: { index: number; mistake: Mistake } | null = null;
  /** The chance after the plan, before its card shows. */
  private outcome = 0;
  private readonly advice = new Map<number, Line[]>();
  private readonly prospects = new Map<number, Prospect>();

  constructor(
    private readonly variant: Variant,
    readonly plan: Plan,
  ) {
    this.chance = this.won ? 1 : estimateChance(variant, this.viewAt(0));
  }

  /** A quick guess at the cost, for choosing which plans to judge first. */
  glance(): number {
    if (this.won || !this.plan.shows) return this.plan.plays.length > 0 && !this.won ? 1 : 0;
    const last = this.plan.plays.length - 1;
    this.outcome = chanceAfter(this.variant, this.viewAt(last), this.plan.plays.slice(last));
    return this.chance - this.outcome;
  }

  judge(): void {
    const { plays, shows } = this.plan;
    if (this.won) {
      this.mattered = plays.length > 0;
      return;
    }
    const lines = this.linesAt(0);
    const { best, chance } = this.prospectAt(0);
    this.chance = chance;
    if (!best || plays.length === 0) return;
    if (!this.isOpenAt(0)) this.parts = Math.ceil(best.actions.length / PLAYS_IN_A_DECISION);
    if (!this.endsAs(0, best)) {
      if (!shows) this.outcome = this.prospectAt(plays.length).chance;
      this.chance = Math.max(this.chance, this.outcome);
      if (this.chance > this.outcome) this.departure = this.ownPlayFrom(0);
      if (this.departure < plays.length) this.cost = this.gainOver(0, best);
      else this.chance = lines[0]?.chance ?? 0;
    }
    const open = this.isOpenAt(0);
    this.mattered = !isHopeless(this.chance) && (lines.length > 1 || this.cost > 0 || open);
  }

  /** Finds the last position from which the plan could have been saved, and the line that saves it. */
  blame(): void {
    const { plays, points } = this.plan;
    let [sound, spoilt] = [this.departure, plays.length];
    const enough = this.outcome + SOUND * (this.chance - this.outcome);
    while (spoilt - sound > 1) {
      const middle = (sound + spoilt) >> 1;
      if (this.prospectAt(middle).chance >= enough) sound = middle;
      else spoilt = middle;
    }
    const index = this.ownPlayFrom(sound);
    const best = index < plays.length ? this.prospectAt(index).best : undefined;
    const decision = best && {
      chance: Math.min(this.chance, best.chance),
      cost: this.endsAs(index, best) ? 0 : Math.min(this.cost, this.gainOver(index, best)),
    };
    if (!decision || !isMistake(decision)) {
      // From a sound position the player did as the hints would, so the loss is an error of the estimates.
      this.cost = Math.min(this.cost, Math.max(0, this.chance - this.prospectAt(sound).chance));
      if (!this.plan.shows) this.chance = this.outcome + this.cost;
      return;
    }
    const view = this.viewAt(index);
    const played = courseOf(this.variant, view, plays.slice(index, this.isOpenAt(index) ? index + 1 : undefined));
    const better = courseOf(this.variant, view, best.actions);
    const mistake = describeMistake(points[index + 1]!.lastPlayedSeq - 1, decision, better, played);
    // Only a proof may say that the win is gone.
    if (better.won && this.prospectAt(index + 1).undecided) mistake.kind = 'other';
    this.fault = { index, mistake };
  }

  /** What random lines give away in place of the plan. With every card on show, that is the whole game. */
  randomCosts(random: () => number): number[] {
    return this.isOpenAt(0) ? [this.chance] : randomCostsOf(this.plan.points[0]!.game, this.chance, random);
  }

  /** Giving up after the plan, with this chance left, as a mistake. Undefined if no way on is known. */
  resignation(action: number, chance: number): Mistake | undefined {
    const { length } = this.plan.plays;
    const { best } = this.prospectAt(length);
    const courseBy = (line: Play[]): Course => courseOf(this.variant, this.viewAt(length), line);
    return best && describeMistake(action, { chance, cost: chance }, courseBy(best.actions), courseBy([]));
  }

  isOpenAt(index: number): boolean {
    const { hidden, stock } = progressOf(this.plan.points[index]!.game);
    return hidden + stock === 0;
  }

  private get won(): boolean {
    return !this.plan.shows && this.plan.points.at(-1)!.game.status === 'won';
  }

  private viewAt(index: number): View {
    return viewOf(this.plan.points[index]!.game.table);
  }

  private linesAt(index: number): Line[] {
    if (!this.advice.has(index)) this.advice.set(index, advise(this.variant, this.viewAt(index)));
    return this.advice.get(index)!;
  }

  private prospectAt(index: number): Prospect {
    const advised = this.isOpenAt(index) ? this.advice.get(index) : this.linesAt(index);
    const prospect = this.prospects.get(index) ?? prospectOf(this.variant, this.viewAt(index), advised);
    this.prospects.set(index, prospect);
    return prospect;
  }

  private endsAs(index: number, { actions }: Line): boolean {
    const view = this.viewAt(index);
    return endAlike(courseOf(this.variant, view, actions), courseOf(this.variant, view, this.plan.plays.slice(index)));
  }

  /** Whether the player, had they asked at `asked`, would have been following the hint up to and with `index`. */
  private follows(asked: number, index: number): boolean {
    const hinted = this.linesAt(asked)[0]?.actions ?? [];
    return this.plan.plays
      .slice(asked, index + 1)
      .every((play, step) => step < hinted.length && formatAction(play) === formatAction(hinted[step]!));
  }

  /** The first play from here on that no hint would have made. With no questions left, the player is believed. */
  private ownPlayFrom(first: number): number {
    const { length } = this.plan.plays;
    for (let index = first; index < length; index++) {
      if ([...this.advice.keys()].some((asked) => asked <= index && this.follows(asked, index))) continue;
      if (this.advice.size >= MAX_QUESTIONS) break;
      const recent = Array.from({ length: Math.min(index, HINT_MEMORY) + 1 }, (_, back) => index - back);
      if (!recent.some((asked) => this.follows(asked, index))) return index;
    }
    return length;
  }

  /** How much better a line is than the plan. A player who saw a card before an undo may have had cause to shun it. */
  private gainOver(index: number, line: Line): number {
    const informed = this.withSeenCards(index, line.actions) ?? line.chance;
    const played = this.plan.shows ? this.withSeenCards(index, this.plan.plays.slice(index)) : null;
    return Math.max(0, Math.min(line.chance - this.outcome, informed - (played ?? this.outcome)));
  }

  /** The chance once a line has shown its cards, if the player had seen them all before the plan's last play. */
  private withSeenCards(index: number, line: readonly Play[]): number | null {
    const { columns, stock } = this.plan.points.at(-1)!.lastPlayedOn!;
    const faces = new Map<number, Card | null>();
    for (const { id, face } of [...stock, ...columns.flatMap(({ cards }) => cards)]) faces.set(id, face);
    const start = this.plan.points[index]!.game;
    let game = start;
    for (const play of line) game = unwrap(applyAction(game, play, (id) => faces.get(id) ?? null));
    const shows = line.at(-1)?.kind === 'deal' || progressOf(game).hidden < progressOf(start).hidden;
    return shows && !awaitsFaces(game.table) ? estimateChance(this.variant, viewOf(game.table)) : null;
  }
}
