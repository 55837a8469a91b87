import type { Fault } from '@spinneret/client';
import type { Action, Difficulty, Game, GameRecord, Outcome, SeenLog, VariantId } from '@spinneret/engine';
import type { Achievements, GameReply, GameSummary, ReplyOf } from '@spinneret/protocol';
import type { Readable } from 'svelte/store';

/** What the table must know of a game, apart from its cards. */
export type Details = Pick<
  GameReply,
  | 'variant'
  | 'origin'
  | 'status'
  | 'beganAt'
  | 'duration'
  | 'ranked'
  | 'difficulty'
  | 'hints'
  | 'undoAllowed'
  | 'mayPeek'
  | 'mayHaveRecord'
  | 'dailyDate'
> &
  // A game on the device has an `id` once the server has it.
  Partial<Pick<GameReply, 'id' | 'cameFrom' | 'hintsAllowed' | 'revealedBy'>>;

/** An unfinished game, and the path of its page. */
type KeptGame = Pick<GameSummary, 'variant' | 'progress' | 'beganAt'> & { path: string };

type Verdict = ReplyOf<'GET /games/:id/verdict'>;

/** Starts a game on a new deal, and gives the path of its page. */
export type Deal = (
  terms: { variant: VariantId; winnable: boolean; difficulty?: Difficulty; undoAllowed: boolean },
  signal: AbortSignal,
) => Promise<string>;

export interface DealerState {
  readonly details: Details | null;
  /** The table to draw, with every action made so far. Null if the cards may not be seen. */
  readonly game: Game | null;
  /** The actions that have been saved. */
  readonly log: SeenLog | null;
  /** Add this to `Date.now()` for the time by the dealer's clock. */
  readonly clockOffset: number;
  readonly mine: boolean;
  readonly watchers: number;
  /** How many actions are still being saved. */
  readonly pending: number;
  /** Why actions cannot be saved just now. */
  readonly trouble: Fault | null;
  /** Whether uncovered cards must stay face down for now. */
  readonly blind: boolean;
  /** Why actions that had been shown were last taken back. A new object each time. */
  readonly takenBack: Fault | null;
}

/** Holds one game's unseen cards. The table, the coach and the replay ask it, and never the server. */
export interface Dealer<State extends DealerState = DealerState> extends Readable<State> {
  readonly id: string;
  /** The game's page, which replays it when given `?replay`. */
  readonly path: string;
  /** Whether that page shows the game to other people too. */
  readonly shareable: boolean;
  readonly deal: Deal;
  /** Checks an action and shows it at once. The faces of the cards that it turns may come later. */
  act(action: Action): Outcome<Game>;
  /** Waits for those faces, unless they cannot come now. */
  faces(): Promise<unknown>;
  /** Notes that a hint has been shown. */
  countHint(): void;
  /** Resigns, deals the same cards again, and gives the path of the new game. */
  restart(): Promise<string>;
  /** Starts a game that counts nowhere, from where this ended one stood at `seq` and then `plays`. Gives its path. */
  playFrom(seq: number, plays: string[]): Promise<string>;
  /** The player's latest other unfinished games, if the dealer keeps more than one. */
  otherGames?(): Promise<KeptGame[]>;
  /** "Can I still win?" Asking counts as a peek. */
  verdict(): Promise<Verdict>;
  /** What a win meant for its player's record. Only the server knows, once it has the game. */
  achievements(): Promise<Achievements | undefined>;
  /** Every card of an ended game's deal, and the winning line kept with it. */
  disclose(): Promise<Pick<GameRecord, 'start'> & ReplyOf<'GET /games/:id/solution'>>;
}
