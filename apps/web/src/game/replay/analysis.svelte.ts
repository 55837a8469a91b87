import {
  type Game,
  type GameRecord,
  type Play,
  type Reveal,
  type SeenLog,
  type Variant,
  applyAction,
  parseAction,
  revealFrom,
  unwrap,
} from '@spinneret/engine';
import { type FairReview, type Review, winningLine } from '@spinneret/solver';
import { proxy } from 'comlink';
import { messageOf } from '../../i18n/index.ts';
import { SolverThread } from '../coach/solver-thread.ts';
import type { Dealer } from '../dealer/dealer.ts';

function playsOf(actions: readonly string[]): Play[] {
  return actions
    .map((text) => unwrap(parseAction(text)))
    .filter((play) => play.kind === 'move' || play.kind === 'deal');
}

/** A replay ends with the last move, so a resignation has no place of its own on the graph. */
function upTo(moves: number, review: FairReview): FairReview {
  const cut = (figures: number[]): number[] => figures.slice(0, moves + 1);
  return { ...review, chances: cut(review.chances), choices: cut(review.choices), luck: cut(review.luck) };
}

type Search<Findings> = (thread: SolverThread, report: (findings: Findings) => void) => Promise<void>;

/** One review, in a thread of its own. Its findings grow as it goes. */
class BackgroundReview<Findings> {
  findings = $state.raw<Findings>();
  stage = $state<'idle' | 'running' | 'done'>('idle');
  failure = $state<string>();
  readonly thread = new SolverThread();
  readonly #search: Search<Findings>;

  constructor(search: Search<Findings>) {
    this.#search = search;
  }

  /** Does nothing once it has begun, unless it has failed. */
  async start(): Promise<void> {
    if (this.stage !== 'idle') return;
    this.stage = 'running';
    this.failure = undefined;
    try {
      const report = proxy((findings: Findings) => void (this.findings = findings));
      await this.#search(this.thread, report);
      this.stage = 'done';
    } catch (error) {
      this.failure = messageOf(error);
      this.stage = 'idle';
    } finally {
      this.thread.stop();
    }
  }
}

/** The two reviews of an ended game, made in this browser: from what its player saw, and from every card. */
export class Analysis {
  /** The winning line kept with the deal. */
  solution = $state.raw<{ plays: Play[]; score: number }>();
  readonly fair = new BackgroundReview<FairReview>(async (thread, report) => {
    const record = await this.#prepare(thread);
    const actions = [...record.actions, ...(this.#resigned ? [{ kind: 'resign' } as const] : [])];
    const onGraph = proxy((review: FairReview) => report(upTo(record.actions.length, review)));
    await thread.ask((solver) => solver.reviewChoices({ ...record, actions }, onGraph));
  });
  readonly allSeeing = new BackgroundReview<Review>(async (thread, report) => {
    const record = await this.#prepare(thread);
    await thread.ask((solver) => solver.review(record, this.solution?.plays, report));
  });
  #record: GameRecord | undefined;
  readonly #dealer: Dealer;
  readonly #variant: Variant;
  readonly #log: SeenLog;
  readonly #resigned: boolean;

  constructor(dealer: Dealer, variant: Variant, log: SeenLog, resigned: boolean) {
    this.#dealer = dealer;
    this.#variant = variant;
    this.#log = log;
    this.#resigned = resigned;
  }

  close(): void {
    this.fair.thread.close();
    this.allSeeing.thread.close();
  }

  winFrom(seq: number): Play[] | null {
    const { findings } = this.allSeeing;
    return this.#record && findings ? winningLine(this.#record, findings, seq) : null;
  }

  /** The cards that a play would have shown, once the deal has been fetched. */
  get reveal(): Reveal | undefined {
    return this.#record && revealFrom(this.#record.start);
  }

  /** The positions that a line passes through, beginning with `from`. */
  follow(from: Game, plays: readonly Play[]): Game[] {
    const { reveal } = this;
    let game: Game = { ...from, status: 'playing' };
    return [game, ...plays.map((play) => (game = unwrap(applyAction(game, play, reveal))))];
  }

  /** The solver loads while the cards are fetched. */
  async #prepare(thread: SolverThread): Promise<GameRecord> {
    const [record] = await Promise.all([this.#record ?? this.#disclose(), thread.ask((solver) => solver.wake())]);
    return record;
  }

  async #disclose(): Promise<GameRecord> {
    const { start, solution } = await this.#dealer.disclose();
    const actions = this.#log.entries.map(({ action }) => unwrap(parseAction(action)));
    if (solution) this.solution ??= { plays: playsOf(solution.actions), score: solution.score };
    return (this.#record = { variant: this.#variant, start, actions });
  }
}
