import { type Action, type SeenEntry, applyAndShow, formatAction, keepsRank, progressOf } from '@spinneret/engine';
import { MAX_ACTIONS } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Clock } from '../../platform/time.ts';
import type { Committer } from './committer.ts';
import type { Endings } from './endings.ts';
import type { GameNews, Policy } from './ports.ts';
import { headOf } from './rows.ts';
import type { GameStore, CachedGame } from './store.ts';

export interface Attempt {
  playerId: string;
  gameId: string;
  seq: number;
  action: Action;
  /** A connection that sends without waiting. Once one of its actions is refused, those behind it are void. */
  sender?: { readonly socketId: string; refused: boolean };
}

interface Accepted {
  next: CachedGame;
  entry: SeenEntry;
}

const MAX_QUEUE = 128;

/** The path of a move: one action at a time for each game, checked, committed, and only then made known. */
export class Referee {
  private readonly queues = new Lanes(1);
  /** Repeats and refusals cost queries, so a player has few of them in hand, however many games they play. */
  private readonly afresh = new Lanes(2);

  constructor(
    private readonly store: GameStore,
    private readonly committer: Committer,
    private readonly endings: Endings,
    private readonly policy: Policy,
    private readonly news: GameNews,
    private readonly clock: Clock,
  ) {}

  /** Gives the action's entry once it is stored, whether by this call or an earlier one. */
  act(attempt: Attempt): Promise<SeenEntry> {
    // Each player has a queue of their own, so that a stranger's attempts cannot hold up the owner's.
    const key = attempt.gameId + attempt.playerId;
    if (this.queues.size(key) >= MAX_QUEUE) return Promise.reject(new Failure('too_fast', 'error.queueFull'));
    return this.queues.run(key, () => this.take(attempt));
  }

  /** Waits for the actions in hand. */
  drain(): Promise<void> {
    return this.queues.drain();
  }

  private async take(attempt: Attempt): Promise<SeenEntry> {
    const { sender } = attempt;
    try {
      if (sender?.refused) throw new Failure('out_of_step', 'error.followAgain');
      const held = attempt.action.kind === 'peek' ? undefined : this.store.cached(attempt.gameId);
      const verdict = held && this.judge(held, attempt);
      const accepted = verdict && !(verdict instanceof Failure) && (await this.commit(verdict, attempt));
      // The cache may be behind another node, so only the database can refuse.
      return accepted ? verdict.entry : await this.afresh.run(attempt.playerId, () => this.takeAfresh(attempt));
    } catch (error) {
      if (sender) sender.refused = true;
      throw error;
    }
  }

  private async takeAfresh(attempt: Attempt): Promise<SeenEntry> {
    const { gameId, playerId, seq, action } = attempt;
    // A lost commit means that the head has moved, so the next turn finds a repeat or a refusal.
    for (;;) {
      const row = await this.store.row(gameId);
      if (row.playerId === playerId && seq >= 1 && seq <= row.seq) {
        const stored = (await this.store.replay(row)).log.entries[seq - 1];
        if (stored?.action === formatAction(action)) return stored;
      }
      const verdict = this.judge(await this.store.at(row), attempt);
      if (verdict instanceof Failure) throw verdict;
      if (action.kind === 'peek' && !(await this.policy(row, playerId)).peek) {
        throw new Failure('forbidden', 'error.solverSecret');
      }
      if (await this.commit(verdict, attempt)) return verdict.entry;
    }
  }

  private judge({ setup, lastAt, game }: CachedGame, { playerId, seq, action }: Attempt): Accepted | Failure {
    const now = this.clock();
    if (setup.playerId !== playerId) return new Failure('forbidden', 'error.notYourGame');
    if (game.status !== 'playing') return new Failure('illegal_action', 'refusal.ended');
    if (setup.expired || (setup.deadline !== null && now >= setup.deadline))
      return new Failure('illegal_action', 'error.timeUp');
    // Only a countdown puts a beginning in the future; otherwise it is two nodes' clocks that differ.
    if (setup.deadline !== null && now < setup.beganAt) return new Failure('illegal_action', 'error.notBegun');
    if (seq !== game.seq + 1) return new Failure('out_of_step', 'error.wrongSeq', { next: game.seq + 1, seq });
    if (action.kind === 'undo' && !setup.undoAllowed) return new Failure('illegal_action', 'refusal.undoNotAllowed');
    if (seq > MAX_ACTIONS && action.kind !== 'resign') {
      return new Failure('illegal_action', 'error.gameFull', { most: MAX_ACTIONS });
    }
    const applied = applyAndShow(game, action, setup.reveal);
    if (!applied.ok) return new Failure('illegal_action', applied);
    const at = Math.max(lastAt, now - setup.beganAt);
    return {
      next: { setup, lastAt: at, game: applied.value.game },
      entry: { action: formatAction(action), at, shown: applied.value.shown },
    };
  }

  private async commit({ next, entry }: Accepted, { sender }: Attempt): Promise<boolean> {
    const { setup, game } = next;
    const { id } = setup;
    const time = setup.beganAt + entry.at;
    const write = { id, action: entry.action, time, head: headOf(game), keepsRank: keepsRank(game) };
    let stored = false;
    try {
      stored = await (game.status === 'playing' ? this.committer.commit(write) : this.endings.commit(setup, write));
    } finally {
      // After a conflict or an uncertain commit, only the database knows where the game stands.
      if (stored) this.store.keep(next);
      else this.store.drop(id);
    }
    if (stored) {
      const { seq, status } = game;
      this.news.acted({ gameId: id, seq, status, progress: progressOf(game), entry }, sender?.socketId);
    }
    return stored;
  }
}
