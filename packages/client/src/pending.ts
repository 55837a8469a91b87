import {
  type Game,
  type Outcome,
  type Refusal,
  type SeenLog,
  applyAction,
  parseAction,
  refuse,
} from '@spinneret/engine';

/** An action that has been shown, and not yet acknowledged. */
export interface PendingAction {
  readonly seq: number;
  readonly action: string;
}

interface Prediction {
  game: Game;
  kept: PendingAction[];
  /** Why the rest no longer fit. */
  refusal?: Refusal;
}

/** Lays the pending actions that are not yet in the log over the confirmed game. */
export function predict(
  confirmed: Game,
  log: SeenLog,
  pending: readonly PendingAction[],
  expired: boolean,
): Prediction {
  let game = confirmed;
  const kept: PendingAction[] = [];
  for (const each of pending) {
    if (log.entries[each.seq - 1]?.action === each.action) continue;
    const action = parseAction(each.action);
    let next: Outcome<Game> = action.ok ? applyAction(game, action.value) : action;
    if (each.seq !== game.seq + 1) next = refuse('connection.overtaken');
    if (expired) next = refuse('connection.tooLate');
    if (!next.ok) return { game, kept, refusal: next };
    game = next.value;
    kept.push(each);
  }
  return { game, kept };
}

/** The actions of another tab's queue that go on from where this tab's stops. None, if the two disagree. */
export function continuation(
  own: readonly PendingAction[],
  confirmedSeq: number,
  other: readonly PendingAction[],
): PendingAction[] {
  const actions = new Map(own.map(({ seq, action }) => [seq, action]));
  const last = Math.max(confirmedSeq, own.at(-1)?.seq ?? 0);
  const later = other.filter(({ seq }) => seq > last);
  const agrees = other.every(({ seq, action }) => (actions.get(seq) ?? action) === action);
  return agrees && later[0]?.seq === last + 1 ? later : [];
}
