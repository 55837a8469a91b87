import type { Game, SeenLog } from '@spinneret/engine';
import type { GameReply, WithheldGame } from '@spinneret/protocol';
import type { ApiError, Fault } from './api.ts';

export interface LiveState {
  /** What the server has confirmed, kept up to date; null until it answers. Draw from `game`, not from its view. */
  readonly details: Omit<GameReply, 'view'> | null;
  /** In place of `details`, while someone else plays the game in private. */
  readonly withheld: WithheldGame | null;
  /** The table to draw: the confirmed game with the pending actions on top. Null if the cards may not be seen. */
  readonly game: Game | null;
  /** The confirmed log. Null if the cards may not be seen. */
  readonly log: SeenLog | null;
  readonly mine: boolean;
  readonly watchers: number;
  /** How many actions await their acknowledgement. */
  readonly pending: number;
  /** Whether the oldest of them has waited so long that the connection is in doubt. */
  readonly overdue: boolean;
  /** Whether this is in step with the server and getting its news. */
  readonly synced: boolean;
  /** Add this to `Date.now()` for the server's time. */
  readonly clockOffset: number;
  /** Set while the server cannot take actions. They are kept, and sent when it can. */
  readonly trouble: ApiError | null;
  /** Why actions that had been shown were last taken back. A new object each time. */
  readonly takenBack: Fault | null;
  /** Why the game cannot be followed at all. */
  readonly error: ApiError | null;
}

export const NOTHING_KNOWN: LiveState = {
  details: null,
  withheld: null,
  game: null,
  log: null,
  mine: false,
  watchers: 0,
  pending: 0,
  overdue: false,
  synced: false,
  clockOffset: 0,
  trouble: null,
  takenBack: null,
  error: null,
};
