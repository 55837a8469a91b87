import { type SeenLog, viewOf } from '@spinneret/engine';
import type { GameReply, GameSummary, WithheldGame } from '@spinneret/protocol';
import { Prisma } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import type { Clock } from '../../platform/time.ts';
import type { Endings } from './endings.ts';
import type { Access, AccessQuery } from './ports.ts';
import { type FullRow, summaryOf } from './rows.ts';
import type { GameStore, CachedGame } from './store.ts';

/** A game, and what one person may see of it. */
export interface OpenedGame {
  row: FullRow;
  access: Access;
}

function detailsOf({ row, access }: OpenedGame): Omit<GameReply, keyof GameSummary | 'withheld' | 'view'> {
  return {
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
  };
}

/** Lists what may be shown. Nothing is ever made by deleting from the full state. */
function replyOf(opened: OpenedGame, shown: CachedGame | null): GameReply | WithheldGame {
  const summary = summaryOf(opened.row);
  // A spread followed by this many fields is slow.
  if (opened.access.progress) {
    return Object.assign(summary, detailsOf(opened), {
      withheld: false as const,
      view: shown && viewOf(shown.game.table),
    });
  }
  const { id, variant, status, ranked, player, origin, cameFrom, difficulty, marks, beganAt } = summary;
  const known = { id, variant, status, ranked, player, origin, cameFrom, difficulty, marks, beganAt };
  return { ...known, ...detailsOf(opened), withheld: true, view: null };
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
    return { row, access: asking.decide(row, viewerId, answer) };
  }

  /** What each of these people may see of a game, in one statement. It is empty if the game has gone. */
  async accessByViewer(id: string, viewerIds: Set<string | null>): Promise<Map<string | null, Access>> {
    const asking = this.accessQuery(id, Prisma.raw('viewers.viewer_id'));
    const query = Prisma.sql`
      SELECT json_agg(json_build_array(viewer_id, (${asking.query})))
      FROM json_array_elements_text(${JSON.stringify([...viewerIds])}::json) AS viewers (viewer_id)`;
    try {
      const { row, answer } = await this.store.rowWith(id, query);
      const answers = answer as [viewerId: string | null, answer: unknown][];
      return new Map(answers.map(([viewerId, each]) => [viewerId, asking.decide(row, viewerId, each)]));
    } catch (error) {
      if (error instanceof Failure && error.code === 'not_found') return new Map();
      throw error;
    }
  }

  /** Opens a game whose deal the asker may know. */
  async openRecord(id: string, viewerId: string | null): Promise<OpenedGame> {
    const opened = await this.open(id, viewerId);
    if (opened.access.record) return opened;
    throw new Failure('forbidden', opened.row.status === 'playing' ? 'error.cardsInPlay' : 'error.cardsSecret');
  }

  /** A game that the player has just made or played. */
  async game(id: string, playerId: string): Promise<GameReply> {
    const game = await this.gameOrWithheld(id, playerId);
    if (game.withheld) throw new Failure('forbidden', 'refusal.notYourGame');
    return game;
  }

  async gameOrWithheld(id: string, viewerId: string | null): Promise<GameReply | WithheldGame> {
    const opened = await this.open(id, viewerId);
    return replyOf(opened, opened.access.table ? await this.store.at(opened.row) : null);
  }

  async withLog(opened: OpenedGame): Promise<{ game: GameReply | WithheldGame; log: SeenLog | null }> {
    const replayed = opened.access.table ? await this.store.replay(opened.row) : null;
    return { game: replyOf(opened, replayed?.held ?? null), log: replayed?.log ?? null };
  }
}
