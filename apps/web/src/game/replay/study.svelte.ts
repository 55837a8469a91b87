import { type Game, type Play, type SeenLog, type Variant, formatAction, replaySeen } from '@spinneret/engine';
import type { Mistake } from '@spinneret/solver';
import { navigate, route } from '../../platform/router.svelte.ts';
import { Task } from '../../ui/task.svelte.ts';
import type { Dealer } from '../dealer/dealer.ts';
import { Analysis } from './analysis.svelte.ts';
import { Attempt } from './attempt.svelte.ts';
import { Playback } from './playback.svelte.ts';
import { type Steps, stepsOf } from './steps.ts';

/** A line on the table, in place of what was played. */
export type Line = { playback: Playback } & ({ kind: 'win' | 'solution' } | { kind: 'better'; mistake: Mistake });

/** A better line is there to be learnt from, so it goes slowly. */
const TEACHING_SPEED = 0.5;

/** What the viewer of a replay is looking at: the game in one of its two reviews, another line, or a try of their own. */
export class Study {
  readonly steps: Steps;
  readonly played: Playback;
  readonly analysis: Analysis;
  view = $state<'fair' | 'allSeeing'>('fair');
  line = $state.raw<Line>();
  attempt = $state.raw<Attempt<Mistake>>();
  readonly #dealer: Dealer;
  readonly #task = new Task();

  constructor(dealer: Dealer, variant: Variant, log: SeenLog) {
    this.#dealer = dealer;
    this.steps = stepsOf(log);
    this.played = new Playback(replaySeen(variant, this.steps.moves));
    this.analysis = new Analysis(dealer, variant, this.steps.moves, log.entries.at(-1)?.action === 'resign');
  }

  get playback(): Playback {
    return this.line?.playback ?? this.played;
  }

  /** The costliest first. */
  get mistakes(): readonly Mistake[] {
    return this.analysis.fair.findings?.mistakes ?? [];
  }

  /** The mistake that is about to be made on the table. */
  get mistake(): Mistake | undefined {
    if (this.view !== 'fair' || this.played.playing) return undefined;
    return this.mistakes.find(({ action }) => action === this.played.index);
  }

  /** In the order of play, and round again after the last. */
  get nextMistake(): Mistake | undefined {
    const others = this.mistakes
      .filter((each) => each !== this.mistake)
      .sort((one, other) => one.action - other.action);
    return others.find(({ action }) => action >= this.played.index) ?? others[0];
  }

  get losingSeq(): number | null {
    return this.view === 'allSeeing' ? (this.analysis.allSeeing.findings?.losingSeq ?? null) : null;
  }

  get mayWin(): boolean {
    const verdict = this.analysis.allSeeing.findings?.verdicts[this.played.index];
    return this.view === 'allSeeing' && verdict === 'winnable' && this.played.game.status !== 'won';
  }

  backToGame(): void {
    this.attempt?.close();
    this.line = this.attempt = undefined;
  }

  switchView(): void {
    this.backToGame();
    this.view = this.view === 'fair' ? 'allSeeing' : 'fair';
  }

  goTo(mistake: Mistake | undefined): void {
    if (!mistake) return;
    this.backToGame();
    this.view = 'fair';
    this.played.seek(mistake.action);
  }

  showLoss(): void {
    if (this.losingSeq) this.played.seek(this.losingSeq - 1);
  }

  showWin(): void {
    const plays = this.analysis.winFrom(this.played.index);
    if (plays) this.line = { kind: 'win', playback: this.#playOut(this.played.game, plays) };
  }

  showSolution(): void {
    const [start, plays] = [this.played.games[0], this.analysis.solution?.plays];
    if (start && plays) this.line = { kind: 'solution', playback: this.#playOut(start, plays) };
  }

  showBetter(mistake: Mistake): void {
    this.goTo(mistake);
    this.line = { kind: 'better', mistake, playback: this.#playOut(this.played.game, mistake.better, TEACHING_SPEED) };
  }

  tryAgain(mistake: Mistake): void {
    this.goTo(mistake);
    this.attempt = new Attempt(mistake, this.played.game, this.analysis.reveal);
  }

  /** During a second try, the new game goes on from that. */
  playFromHere(): Promise<void> {
    return this.#task.run(async () => {
      const { path } = route;
      const plays = this.attempt?.dealer.line.map(formatAction) ?? [];
      const practice = await this.#dealer.playFrom(this.steps.seqs[this.played.index] ?? 0, plays);
      if (route.path === path) navigate(practice);
    });
  }

  close(): void {
    this.attempt?.close();
    this.analysis.close();
  }

  #playOut(from: Game, plays: readonly Play[], speed = this.played.speed): Playback {
    this.backToGame();
    this.played.playing = false;
    const playback = new Playback(this.analysis.follow(from, plays));
    playback.speed = speed;
    playback.toggle();
    return playback;
  }
}
