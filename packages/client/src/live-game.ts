import {
  type Action,
  type Game,
  type Outcome,
  type Progress,
  type SeenEntry,
  VARIANTS,
  applyAction,
  formatAction,
  refuse,
} from '@spinneret/engine';
import type { ClientEvents, ErrorReply, GameStatus, ServerEvents, Snapshot } from '@spinneret/protocol';
import type { Socket } from 'socket.io-client';
import { ApiError } from './api.ts';
import { type Confirmed, afterFollowing, heldOf, replay, withEntry, withProgress } from './confirmed.ts';
import { type LiveState, NOTHING_KNOWN } from './live-state.ts';
import { type NameFor, fillNames } from './names.ts';
import { type PendingAction, continuation, predict } from './pending.ts';
import { type KeyValueStorage, SavedGame } from './saved-game.ts';
import { Store } from './store.ts';

export type GameSocket = Socket<ServerEvents, ClientEvents>;

export type GameNews =
  | { kind: 'entry'; seq: number; entry: SeenEntry }
  | { kind: 'progress'; seq: number; status: GameStatus; progress: Progress }
  | { kind: 'head'; seq: number; status: GameStatus }
  | { kind: 'watchers'; watchers: number }
  | { kind: 'stale' };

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
  /** @internal Whether it is followed only so that its pending actions go up. */
  inBackground = false;
  private readonly saved: SavedGame;
  private confirmed: Confirmed | null = null;
  private pending: PendingAction[];
  private sentSeq = 0;
  /** Counts resynchronisations, so that answers to an earlier one are ignored. */
  private round = 0;
  /** News that came while a snapshot was on its way, and may be newer than it. */
  private early: GameNews[] | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaited: { seq?: number; timer?: ReturnType<typeof setTimeout> } = {};

  constructor(
    readonly id: string,
    /** What the socket calls this game. */
    readonly handle: number,
    private readonly socket: GameSocket,
    storage: KeyValueStorage | undefined,
    /** Stops following, once the pending actions have been sent. */
    readonly close: () => void,
    private readonly nameFor?: NameFor,
  ) {
    super(NOTHING_KNOWN);
    this.saved = new SavedGame(storage, id);
    this.pending = this.saved.readPending();
    const table = this.saved.readTable();
    try {
      if (table) this.publish(replay(table, true));
    } catch {
      // A damaged copy is no loss: the server has the game.
      this.confirmed = null;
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
    const { confirmed, state } = this;
    if (!confirmed?.snapshot.mine || (state.synced && !state.overdue)) return;
    const table = this.saved.readTable();
    const latest = table && table.game.seq > confirmed.snapshot.game.seq ? replay(table, true) : confirmed;
    if (this.extendPending(latest.snapshot) || latest !== confirmed) this.publish(latest);
  }

  /** Asks for the game afresh. Call it when the right to see the cards may have been gained. */
  resync(): void {
    const round = this.interrupt();
    if (!this.socket.connected) return;
    this.early = [];
    this.resyncAfter(ANSWER_TIMEOUT);
    const { confirmed } = this;
    this.socket.emit('follow', this.id, this.handle, heldOf(confirmed), (reply) => {
      if (round !== this.round) return;
      const early = this.early ?? [];
      this.interrupt();
      if ('error' in reply) {
        if (!this.waitOut(reply)) this.update({ synced: false, error: new ApiError(reply.error) });
        return;
      }
      if (!Object.hasOwn(VARIANTS, reply.game.variant)) return this.update({ error: new ApiError(TOO_NEW) });
      const { game } = reply;
      fillNames(game, this.nameFor);
      if (game.withheld) {
        this.confirmed = null;
        return this.show({ ...NOTHING_KNOWN, withheld: game, synced: true });
      }
      const snapshot = { ...reply, game };
      this.sentSeq = game.seq;
      this.extendPending(snapshot);
      const clockOffset = reply.now - Date.now();
      const change = { synced: true, withheld: null, trouble: null, error: null, clockOffset };
      this.publish(afterFollowing(confirmed, snapshot), change);
      for (const news of early) this.hear(news);
      this.send();
    });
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
    if (this.socket.connected) this.socket.emit('unfollow', this.handle, () => undefined);
  }

  /** @internal */
  hear(news: GameNews): void {
    if (news.kind === 'stale') return this.resync();
    if (this.early) return void this.early.push(news);
    const { confirmed } = this;
    if (!confirmed || !this.state.synced) return;
    const { snapshot } = confirmed;
    if (news.kind === 'watchers') {
      this.confirmed = { ...confirmed, snapshot: { ...snapshot, watchers: news.watchers } };
      return this.update({ watchers: news.watchers });
    }
    const { seq, status } = snapshot.game;
    if (news.kind === 'head') {
      // Our own actions may be committed, with their answers still on the way.
      if (news.seq > Math.max(seq, this.sentSeq) || (news.status === 'expired' && status === 'playing')) this.resync();
      return;
    }
    if (news.seq <= seq || news.kind !== (snapshot.log ? 'entry' : 'progress')) return;
    const next =
      news.kind === 'entry'
        ? withEntry(confirmed, news.seq, news.entry)
        : withProgress(confirmed, news.seq, news.status, news.progress);
    if (next) this.publish(next);
    // An ending changes what may be known about the deal.
    if (next?.snapshot.game.status !== 'playing') this.resync();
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
    if (!this.state.synced || !this.state.mine || this.early || !this.socket.connected) return;
    const { round } = this;
    for (const { seq, action } of this.pending.slice(0, MAX_UNANSWERED)) {
      if (seq <= this.sentSeq) continue;
      this.sentSeq = seq;
      this.socket.emit('act', this.handle, seq, action, (reply) => {
        if (round !== this.round) return;
        if ('error' in reply) return this.onRefusal(reply);
        const [at, ...shown] = reply;
        this.hear({ kind: 'entry', seq, entry: { action, at, shown } });
        this.send();
      });
    }
    if (this.pending.length > 0) this.resyncAfter(ANSWER_TIMEOUT);
    else clearTimeout(this.timer);
  }

  private onRefusal(reply: ErrorReply): void {
    if (this.waitOut(reply)) return;
    // When out of step, the snapshot will show which of the pending actions still fit.
    if (reply.error.code !== 'out_of_step' && this.confirmed) {
      this.setPending([]);
      this.publish(this.confirmed, { takenBack: new ApiError(reply.error) });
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

  private publish(confirmed: Confirmed, change: Partial<LiveState> = {}): void {
    this.confirmed = confirmed;
    const { snapshot, game: table } = confirmed;
    const { game: details, log, mine, watchers } = snapshot;
    if (mine) this.saved.writeTable(snapshot, this.inBackground);
    // The queue is about to be stored again, and another tab may have added to it.
    if (mine && this.pending.length > 0) this.extendPending(snapshot);
    // Without its cookie a socket is a stranger; the actions are kept for when it is known again.
    const predicted = table && log && mine ? predict(table, log, this.pending, details.status === 'expired') : null;
    if (predicted && predicted.kept.length < this.pending.length) this.setPending(predicted.kept);
    const { game = table, refusal: takenBack = this.state.takenBack } = predicted ?? {};
    this.show({ details, log, mine, watchers, game, takenBack, pending: mine ? this.pending.length : 0, ...change });
    // After a conflict the server ignores this socket until it has followed again, and the `seq`s sent are void.
    if (this.sentSeq > (this.pending.at(-1)?.seq ?? details.seq) && !this.early) this.resync();
  }
}
