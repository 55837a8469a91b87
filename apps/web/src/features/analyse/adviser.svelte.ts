import { type Game, type Play, awaitsFaces, formatTableCode } from '@spinneret/engine';
import type { Analysis, Hint } from '@spinneret/solver';
import { viewKeyOf, playsMadeByView } from '../../game/coach/advice.ts';
import { SolverThread } from '../../game/coach/solver-thread.ts';
import { countHint } from '../../game/dealer/server-dealer.ts';
import { messageOf } from '../../i18n/index.ts';
import { tableOf } from './following.ts';
import { type OwnGame, ownGameShowing } from './own-game.ts';

/** A few seconds, and about half a minute. Work, not time, so that a link gives everyone the same answer. */
const WORK = { usual: 8_000_000, long: 80_000_000 };

/* eslint-disable svelte/prefer-svelte-reactivity -- Nothing is drawn from these. */
/** The games in which the visitor has agreed to take hints, and the tables that have been counted. */
const agreed = new Set<string>();
const counted = new Set<string>();
/* eslint-enable svelte/prefer-svelte-reactivity */

interface Answer {
  readonly kind: 'answer';
  /** The game that was asked about. */
  readonly game: Game;
  readonly analysis: Analysis;
  readonly searchedLong: boolean;
}

type Advice =
  | Answer
  | { readonly kind: 'thinking' }
  | { readonly kind: 'failed'; readonly message: string }
  /** The table is from a game of the visitor's own, so the answer waits for their consent, or is refused. */
  | { readonly kind: 'withheld'; readonly own: OwnGame; readonly answer: Answer };

/** The plan in hand, and how far it has been followed. */
interface Plan {
  /** A winning line is no hint: it has neither a chance nor a reason. */
  readonly hint?: Hint;
  readonly play: Play;
  readonly made: number;
  readonly length: number;
}

/** Analyses each table of a game, except those that the plan in hand leads through. */
export class Adviser {
  advice = $state.raw<Advice>({ kind: 'thinking' });
  /** Which of the answer's hints is followed. */
  chosen = $state(0);
  readonly #game: () => Game;
  readonly #thread = new SolverThread();
  #asking: symbol | undefined;

  readonly hints = $derived(
    this.advice.kind === 'answer' && 'hints' in this.advice.analysis ? this.advice.analysis.hints : [],
  );

  readonly #line = $derived.by(() => {
    if (this.advice.kind !== 'answer') return undefined;
    const { game, analysis } = this.advice;
    const plays = analysis.kind === 'winnable' ? analysis.line : (this.hints[this.chosen]?.actions ?? []);
    return { plays, places: playsMadeByView(game, plays) };
  });

  constructor(game: () => Game) {
    this.#game = game;
  }

  get plan(): Plan | undefined {
    const made = this.#line?.places.get(viewKeyOf(this.#game().table)) ?? -1;
    const play = this.#line?.plays[made];
    return play && { hint: this.hints[this.chosen], play, made, length: this.#line.plays.length };
  }

  choose(index: number): void {
    this.chosen = index;
  }

  /** Drops the advice, and any search for it. */
  #forget(): void {
    if (this.#asking) this.#thread.stop();
    this.#asking = undefined;
    this.advice = { kind: 'thinking' };
  }

  async ask(effort: keyof typeof WORK = 'usual'): Promise<void> {
    this.#forget();
    const game = this.#game();
    if (game.status !== 'playing' || awaitsFaces(game.table)) return;
    const asking = (this.#asking = Symbol());
    const table = tableOf(game);
    try {
      const [analysis, own] = await Promise.all([
        this.#thread.ask<Analysis>((solver) => solver.analyse(table, { work: WORK[effort] })),
        ownGameShowing(table),
      ]);
      if (asking !== this.#asking) return;
      const answer: Answer = { kind: 'answer', game, analysis, searchedLong: effort === 'long' };
      if (own && !(own.hintsAllowed && agreed.has(own.id))) this.advice = { kind: 'withheld', own, answer };
      else this.#show(answer, own);
    } catch (error) {
      if (asking === this.#asking) this.advice = { kind: 'failed', message: messageOf(error) };
    } finally {
      if (asking === this.#asking) this.#asking = undefined;
    }
  }

  /** Takes the advice as a hint in the visitor's own game. */
  agree(): void {
    if (this.advice.kind !== 'withheld' || !this.advice.own.hintsAllowed) return;
    agreed.add(this.advice.own.id);
    this.#show(this.advice.answer, this.advice.own);
  }

  close(): void {
    this.#asking = undefined;
    this.#thread.close();
  }

  #show(answer: Answer, own: OwnGame | null): void {
    const key = `${own?.id} ${formatTableCode(tableOf(answer.game))}`;
    if (own && !counted.has(key)) {
      counted.add(key);
      countHint(own.id);
    }
    this.chosen = 0;
    this.advice = answer;
  }
}
