import { type SeenLog, startGame, viewOf, viewOfPosition } from '@spinneret/engine';
import type { GameReply } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import type { Clock } from '../../platform/time.ts';
import { readDeal } from './deals.ts';
import type { Endings } from './endings.ts';
import type { Access, AccessQuery } from './ports.ts';
import { type FullRow, headOf, summaryOf } from './rows.ts';
import type { GameStore, HeldGame } from './store.ts';

/** A game, and what one person may see of it. */
export interface OpenedGame {
  row: FullRow;
  access: Access;
}

/** Released programs expect figures with every game, so one whose progress is withheld gives those of its opening. */
function unbegun(row: FullRow): FullRow {
  const { variant, start } = readDeal(row.deal);
  return {
    ...row,
    ...headOf(startGame(variant, viewOfPosition(start))),
    firstActionAt: null,
    lastActionAt: null,
    hints: 0,
  };
}

/** Lists what may be shown. Nothing is ever made by deleting from the full state. */
function replyOf({ row, access }: OpenedGame, shown: HeldGame | null): GameReply {
  // A spread followed by this many fields is slow.
  return Object.assign(summaryOf(access.progress ? row : unbegun(row)), {
    withheld: !access.progress,
    view: shown && viewOf(shown.game.table),
    deadline: row.deadline?.getTime() ?? null,
    undoAllowed: row.undoAllowed,
    hintsAllowed: row.hintsAllowed,
    winnable: row.deal.solution !== null,
    mayPeek: access.peek,
    mayHaveRecord: access.record,
    mayShare: access.share,
    seed: access.record ? row.deal.seed : null,
    dailyDate: access.dailyDate,
    revealedBy: access.revealedBy,
    raceId: access.raceId,
    ghostGameId: row.ghostGameId,
  });
}

/** Answers reads. Each one starts from the database's head and asks the policy. */
export class GameReader {
  constructor(
    private readonly store: GameStore,
    private readonly endings: Endings,
    private readonly accessQuery: AccessQuery,
    private readonly clock: Clock,
  ) {}

  async open(id: string, viewerId: string | null): Promise<OpenedGame> {
    const asking = this.accessQuery(id, viewerId);
    let { row, answer } = await this.store.rowWith(id, asking.query);
    if (row.status === 'playing' && row.deadline && row.deadline.getTime() <= this.clock()) {
      await this.endings.expireOverdue({ id });
      ({ row, answer } = await this.store.rowWith(id, asking.query));
    }
    return { row, access: asking.decide(row, answer) };
  }

  /** Opens a game whose deal the asker may know. */
  async openRecord(id: string, viewerId: string | null): Promise<OpenedGame> {
    const opened = await this.open(id, viewerId);
    if (opened.access.record) return opened;
    throw new Failure('forbidden', opened.row.status === 'playing' ? 'error.cardsInPlay' : 'error.cardsSecret');
  }

  async game(id: string, viewerId: string | null): Promise<GameReply> {
    const opened = await this.open(id, viewerId);
    return replyOf(opened, opened.access.table ? await this.store.at(opened.row) : null);
  }

  async withLog(opened: OpenedGame): Promise<{ game: GameReply; log: SeenLog | null }> {
    const replayed = opened.access.table ? await this.store.replay(opened.row) : null;
    return { game: replyOf(opened, replayed?.held ?? null), log: replayed?.log ?? null };
  }
}
