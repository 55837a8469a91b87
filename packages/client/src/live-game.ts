import {
  type Action,
  type Game,
  type Outcome,
  type Progress,
  type SeenEntry,
  type SeenLog,
  VARIANTS,
  applyAction,
  applySeen,
  formatAction,
  keepsRank,
  progressOf,
  refuse,
  startGame,
  unwrap,
} from '@spinneret/engine';
import type { ErrorReply, GameReply, GameStatus, Snapshot } from '@spinneret/protocol';
import { ApiError, type Fault } from './api.ts';
import type { GameSocket } from './connection.ts';
import { type PendingAction, continuation, predict } from './pending.ts';
import { type KeyValueStorage, SavedGame } from './saved-game.ts';
import { type NameFor, fillNames } from './names.ts';
import { Store } from './store.ts';

export interface LiveState {
  /** What the server has confirmed, kept up to date; null until it answers. Draw from `game`, not from its view. */
  readonly details: Omit<GameReply, 'view'> | null;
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

const RETRY_DELAY = 1000;
/** A network that drops packets leaves the socket open, so silence is the only sign of it. */
const OVERDUE_AFTER = 1200;
const ANSWER_TIMEOUT = 20_000;
/** Actions made offline go out a few at a time, to stay within the server's queue for a game. */
const MAX_UNANSWERED = 32;
export const PASSING_FAULTS = new Set(['unavailable', 'too_fast', 'internal']);
const TOO_NEW = { code: 'unknown_variant', message: 'This game is newer than this page. Reload to get it.' };

/** A game over the socket: actions show at once, are resent until acknowledged, and yield to the server. */
export class LiveGame extends Store<LiveState> {
  readonly id: string;
  /** Stops following, once the pending actions have been sent. */
  readonly close: () => void;
  private readonly socket: GameSocket;
  private readonly saved: SavedGame;
  private snapshot: Snapshot | null = null;
  private confirmed: Game | null = null;
  private pending: PendingAction[];
  private sentSeq = 0;
  /** Counts resynchronisations, so that answers to an earlier one are ignored. */
  private round = 0;
  /** News that came while a snapshot was on its way, and may be newer than it. */
  private early: (() => void)[] | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaited: { seq?: number; timer?: ReturnType<typeof setTimeout> } = {};

  constructor(
    id: string,
    socket: GameSocket,
    storage: KeyValueStorage | undefined,
    close: () => void,
    private readonly nameFor?: NameFor,
  ) {
    super({
      details: null,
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
    });
    this.id = id;
    this.close = close;
    this.socket = socket;
    this.saved = new SavedGame(storage, id);
    this.pending = this.saved.readPending();
    const table = this.saved.readTable();
    try {
      if (table) this.adopt(table, {});
    } catch {
      // A damaged copy is no loss: the server has the game.
      this.snapshot = this.confirmed = null;
    }
    this.resync();
  }

  /** Checks an action, shows it and sends it. */
  act(action: Action): Outcome<Game> {
    this.catchUp();
    const { game, details, mine } = this.state;
    if (!game || !details || !mine) return refuse('refusal.notYourGame');
    if (details.status !== 'playing') return refuse('refusal.ended');
    if (action.kind === 'undo' && !details.undoAllowed) return refuse('refusal.undoNotAllowed');
    const next = applyAction(game, action);
    if (!next.ok) return next;
    this.setPending([...this.pending, { seq: next.value.seq, action: formatAction(action) }]);
    this.show({ game: next.value, pending: this.pending.length });
    this.send();
    return next;
  }

  /** While the server cannot keep two tabs in step, they share one queue. Call it when the storage has changed. */
  catchUp(): void {
    const { snapshot, state } = this;
    if (!snapshot?.mine || (state.synced && !state.overdue)) return;
    const table = this.saved.readTable();
    const latest = table && table.game.seq > snapshot.game.seq ? table : snapshot;
    if (this.extendPending(latest) || latest !== snapshot) this.adopt(latest, {});
  }

  /** Asks for the game afresh. Call it when the right to see the cards may have been gained. */
  resync(): void {
    const round = this.interrupt();
    if (!this.socket.connected) return;
    this.early = [];
    this.resyncAfter(ANSWER_TIMEOUT);
    this.socket.emit('follow', this.id, (reply) => {
      if (round !== this.round) return;
      const early = this.early ?? [];
      this.interrupt();
      if ('error' in reply) {
        if (!this.waitOut(reply)) this.update({ synced: false, error: new ApiError(reply.error) });
        return;
      }
      if (!Object.hasOwn(VARIANTS, reply.game.variant)) return this.update({ error: new ApiError(TOO_NEW) });
      fillNames(reply.game, this.nameFor);
      this.sentSeq = reply.game.seq;
      this.extendPending(reply);
      this.adopt(reply, { synced: true, trouble: null, error: null, clockOffset: reply.now - Date.now() });
      for (const handle of early) handle();
      this.send();
    });
  }

  /** @internal */
  onEntry(seq: number, entry: SeenEntry): void {
    if (this.early) return void this.early.push(() => this.onEntry(seq, entry));
    const { snapshot, confirmed } = this;
    if (!this.state.synced || !snapshot?.log || !confirmed || seq <= confirmed.seq) return;
    const next = applySeen(confirmed, entry);
    if (seq !== confirmed.seq + 1 || !next.ok) return this.resync();
    const { status, undos } = (this.confirmed = next.value);
    const entries = [...snapshot.log.entries, entry];
    const progress = progressOf(next.value);
    const duration = entry.at - (entries[0]?.at ?? 0);
    const ranked = snapshot.game.ranked && keepsRank(next.value);
    const game = { ...snapshot.game, seq, status, undos, progress, score: progress.score, duration, ranked };
    this.publish({ ...snapshot, game, log: { ...snapshot.log, entries } }, {});
    // An ending changes what may be known about the deal.
    if (status !== 'playing') this.resync();
  }

  /** @internal */
  onProgress(seq: number, status: GameStatus, progress: Progress): void {
    if (this.early) return void this.early.push(() => this.onProgress(seq, status, progress));
    const { snapshot } = this;
    if (!snapshot || snapshot.log || seq <= snapshot.game.seq) return;
    this.publish({ ...snapshot, game: { ...snapshot.game, seq, status, progress, score: progress.score } }, {});
    if (status !== 'playing') this.resync();
  }

  /** @internal */
  onHead(seq: number, status: GameStatus): void {
    if (this.early) return void this.early.push(() => this.onHead(seq, status));
    const game = this.snapshot?.game;
    if (!game || !this.state.synced) return;
    // Our own actions may be committed, with their answers still on the way.
    const behind = seq > Math.max(game.seq, this.sentSeq);
    if (behind || (status === 'expired' && game.status === 'playing')) this.resync();
  }

  /** @internal */
  onWatchers(watchers: number): void {
    if (this.early) return void this.early.push(() => this.onWatchers(watchers));
    if (this.snapshot) this.snapshot = { ...this.snapshot, watchers };
    this.update({ watchers });
  }

  /** @internal */
  onDisconnect(): void {
    this.interrupt();
    this.update({ synced: false });
  }

  /** @internal */
  stop(): void {
    this.onDisconnect();
    clearTimeout(this.awaited.timer);
    if (this.socket.connected) this.socket.emit('unfollow', this.id, () => undefined);
  }

  /** Gives up on every answer that is still awaited. */
  private interrupt(): number {
    clearTimeout(this.timer);
    this.early = null;
    return ++this.round;
  }

  private resyncAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.resync(), delay);
  }

  /** Tries again later, if the fault is of a kind that passes. */
  private waitOut({ error }: ErrorReply): boolean {
    if (!PASSING_FAULTS.has(error.code)) return false;
    this.interrupt();
    this.resyncAfter(RETRY_DELAY);
    this.update({ synced: false, trouble: new ApiError(error) });
    return true;
  }

  private send(): void {
    if (!this.state.synced || this.early || !this.socket.connected) return;
    const { round } = this;
    for (const { seq, action } of this.pending.slice(0, MAX_UNANSWERED)) {
      if (seq <= this.sentSeq) continue;
      this.sentSeq = seq;
      this.socket.emit('act', this.id, seq, action, (reply) => {
        if (round !== this.round) return;
        if ('error' in reply) return this.onRefusal(reply);
        this.onEntry(seq, { action, at: reply.at, shown: reply.shown });
        this.send();
      });
    }
    if (this.pending.length > 0) this.resyncAfter(ANSWER_TIMEOUT);
    else clearTimeout(this.timer);
  }

  private onRefusal(reply: ErrorReply): void {
    if (this.waitOut(reply)) return;
    // When out of step, the snapshot will show which of the pending actions still fit.
    if (reply.error.code !== 'out_of_step' && this.snapshot) {
      this.setPending([]);
      this.publish(this.snapshot, { takenBack: new ApiError(reply.error) });
    }
    this.resync();
  }

  private setPending(pending: PendingAction[]): void {
    this.pending = pending;
    this.saved.writePending(pending);
  }

  private extendPending({ game }: Snapshot): boolean {
    const more = continuation(this.pending, game.seq, this.saved.readPending());
    this.pending = [...this.pending, ...more];
    return more.length > 0;
  }

  /** Updates the state, and times the oldest pending action. */
  private show(change: Partial<LiveState>): void {
    const seq = change.pending ? this.pending[0]?.seq : undefined;
    if (seq === this.awaited.seq) return this.update(change);
    clearTimeout(this.awaited.timer);
    this.awaited = seq ? { seq, timer: setTimeout(() => this.update({ overdue: true }), OVERDUE_AFTER) } : {};
    this.update({ ...change, overdue: false });
  }

  private adopt(snapshot: Snapshot, change: Partial<LiveState>): void {
    const { game, log } = snapshot;
    this.confirmed =
      log &&
      log.entries.reduce(
        (sofar, entry) => unwrap(applySeen(sofar, entry)),
        startGame(VARIANTS[game.variant], log.opening),
      );
    this.publish(snapshot, change);
  }

  private publish(snapshot: Snapshot, change: Partial<LiveState>): void {
    this.snapshot = snapshot;
    const { game: details, log, mine, watchers } = snapshot;
    const { confirmed } = this;
    if (mine) this.saved.writeTable(snapshot);
    // Without its cookie a socket is a stranger; the actions are kept for when it is known again.
    const predicted =
      confirmed && log && mine ? predict(confirmed, log, this.pending, details.status === 'expired') : null;
    if (predicted && predicted.kept.length < this.pending.length) this.setPending(predicted.kept);
    const { game = confirmed, refusal: takenBack = this.state.takenBack } = predicted ?? {};
    this.show({ details, log, mine, watchers, game, takenBack, pending: mine ? this.pending.length : 0, ...change });
    // After a conflict the server ignores this socket until it has followed again, and the `seq`s sent are void.
    if (this.sentSeq > (this.pending.at(-1)?.seq ?? details.seq) && !this.early) this.resync();
  }
}
