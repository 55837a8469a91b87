// Finds the easiest, the hardest and some middling deals of a game. Few plays are spent on a deal until it looks worth more.
import type { Difficulty, Play, Position, Variant } from '@spinneret/engine';
import { solve } from '@spinneret/solver';
import { confirmWin, randomNumbers } from '@spinneret/solver/bench';
import winRates from '@spinneret/solver/win-rates.json' with { type: 'json' };
import { dealOf } from '../games.ts';
import { PLAYERS, attempt } from './players.ts';

/** For each deal that is kept in a grade, how many are glanced at, and how many enter that grade's rounds. */
const GLANCED = 48;
const ENTERED: Record<Difficulty, number> = { easy: 8, medium: 3, hard: 8 };
const GLANCE_TURNS = 8;
/** How many of the players have played a deal by the end of each round. */
const ROUNDS = [1, 3, 7, PLAYERS.length];
/** So many more than are wanted play the last round. */
const SPARE = 1.4;
const SIFTING = { work: 10_000 };
const PROVING = { work: 2_000_000 };

class Candidate {
  private readonly random: () => number;
  /** How the opening went. */
  readonly promise: number;
  private comfort = 0;
  private played = 0;
  private wins = 0;
  /** The shortest win so far. */
  proof: Play[] | null = null;

  constructor(
    private readonly variant: Variant,
    readonly number: number,
    private readonly start: Position,
  ) {
    this.random = randomNumbers(number);
    this.promise = attempt(variant, start, PLAYERS[0]!, this.random, GLANCE_TURNS).comfort;
  }

  get winRate(): number {
    return this.wins / this.played;
  }

  /** After a few plays, wins alone would leave most deals level. */
  get ease(): number {
    return (this.wins + this.comfort) / (2 * this.played);
  }

  playUpTo(players: number): void {
    for (const player of PLAYERS.slice(this.played, players)) {
      const { win, comfort } = attempt(this.variant, this.start, player, this.random);
      this.played++;
      this.comfort += comfort;
      if (win) this.wins++;
      if (win && win.length < (this.proof?.length ?? Infinity)) this.proof = win;
    }
  }

  prove(): boolean {
    const line = this.proof ?? solve(this.variant, this.start, PROVING).actions;
    if (line.length === 0) return false;
    confirmWin(this.variant, this.start, line);
    this.proof = line;
    return true;
  }
}

interface GradedDeal {
  readonly number: number;
  /** The share of the players who won it. */
  readonly winRate: number;
  readonly proof: Play[];
}

function glanceAt(variant: Variant, series: string, count: number): Candidate[] {
  // Where deals can be lost, those would otherwise crowd out the hard ones.
  const sifts = winRates[variant.id].lost > 0;
  const candidates: Candidate[] = [];
  for (let number = 0; candidates.length < count; number++) {
    const start = dealOf(variant, series, number);
    if (!sifts || solve(variant, start, SIFTING).verdict !== 'lost')
      candidates.push(new Candidate(variant, number, start));
  }
  return candidates.sort((one, other) => other.promise - one.promise);
}

function firstProven(candidates: Candidate[], count: number): Candidate[] {
  const proven: Candidate[] = [];
  for (const candidate of candidates) if (proven.length < count && candidate.prove()) proven.push(candidate);
  return proven;
}

/** Plays the rounds, each with fewer deals, and keeps the proven ones whose win rate is nearest to `aim`. */
function select(entered: Candidate[], count: number, aim: number): GradedDeal[] {
  const shrinking = ((SPARE * count) / entered.length) ** (1 / (ROUNDS.length - 1));
  const nearest = (figure: 'ease' | 'winRate') => (one: Candidate, other: Candidate) =>
    Math.abs(one[figure] - aim) - Math.abs(other[figure] - aim);
  let left = entered;
  ROUNDS.forEach((players, round) => {
    const size = Math.round(entered.length * shrinking ** round);
    left = players === PLAYERS.length ? firstProven(left, size) : left.slice(0, size);
    for (const candidate of left) candidate.playUpTo(players);
    left.sort(nearest('ease'));
  });
  const kept = left.sort(nearest('winRate')).slice(0, count);
  return kept.map(({ number, winRate, proof }) => ({ number, winRate, proof: proof! }));
}

export const meanWinRate = (deals: readonly GradedDeal[]): number =>
  deals.reduce((sum, { winRate }) => sum + winRate, 0) / deals.length;

/** Up to `count` proven deals of each grade, from the seeds of a series. Medium lies halfway between the other two. */
export function gradeDeals(variant: Variant, series: string, count: number): Record<Difficulty, GradedDeal[]> {
  const glanced = glanceAt(variant, series, GLANCED * count);
  const easy = select(glanced.splice(0, ENTERED.easy * count), count, 1);
  const hard = select(glanced.splice(-ENTERED.hard * count), count, 0);
  const middle = Math.floor((glanced.length - ENTERED.medium * count) / 2);
  const halfway = (meanWinRate(easy) + meanWinRate(hard)) / 2;
  return { easy, medium: select(glanced.splice(middle, ENTERED.medium * count), count, halfway), hard };
}
