import { type SeenLog, viewOf } from '@spinneret/engine';
import type { GameReply, GameSummary, WithheldGame } from '@spinneret/protocol';
import { Batches } from '../../platform/batches.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import { untilLull } from '../../platform/lanes.ts';
import type { Clock } from '../../platform/time.ts';
import type { Endings } from './endings.ts';
import type { Access, AccessQuery } from './ports.ts';
import { type FullRow, summaryOf } from './rows.ts';
import type { Answered, CachedGame, GameStore, Look } from './store.ts';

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

/** Sockets come in crowds. Those that come back after a restart have a queue of their own, and hold up no newcomer. */
export type Queue = 'arriving' | 'returning';

const LOOKS_AT_ONCE = 50;

/** Answers reads. Each one starts from the database's head and asks the policy. */
export class GameReader {
  private readonly queues = { arriving: this.newQueue(), returning: this.newQueue(untilLull) };

  constructor(
    private readonly store: GameStore,
    private readonly endings: Endings,
    private readonly policy: AccessQuery,
    private readonly clock: Clock,
  ) {}

  async open(id: string, viewerId: string | null, queue?: Queue): Promise<OpenedGame> {
    let { row, answer } = await this.read({ id, viewerId }, queue);
    if (row.status === 'playing' && row.deadline && row.deadline.getTime() <= this.clock()) {
      await this.endings.expireOverdue({ id });
      ({ row, answer } = await this.read({ id, viewerId }, queue));
    }
    return { row, access: this.policy.decide(row, viewerId, answer) };
  }

  /** What each of these people may see of a game, in one statement. It is empty if the game has gone. */
  async accessByViewer(id: string, viewerIds: Set<string | null>): Promise<Map<string | null, Access>> {
    const query = Prisma.sql`
      SELECT json_agg(json_build_array(asked.viewer_id, (${this.policy.query})))
      FROM (SELECT asked.game_id, json_array_elements_text(${JSON.stringify([...viewerIds])}::json) AS viewer_id) AS asked`;
    const [read] = await this.store.rowsWith([{ id, viewerId: null }], query);
    if (!read) return new Map();
    const answers = read.answer as [viewerId: string | null, answer: unknown][];
    return new Map(answers.map(([viewerId, each]) => [viewerId, this.policy.decide(read.row, viewerId, each)]));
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

  private async read(look: Look, queue?: Queue): Promise<Answered> {
    const read = queue ? await this.queues[queue].ask(look) : (await this.store.rowsWith([look], this.policy.query))[0];
    return found(read, 'error.noSuch.game');
  }

  private newQueue(wait?: () => Promise<void>): Batches<Look, Answered | undefined> {
    const readAll = async (looks: Look[]): Promise<(Answered | undefined)[]> => {
      await wait?.();
      return this.store.rowsWith(looks, this.policy.query);
    };
    return new Batches(readAll, { most: LOOKS_AT_ONCE });
  }
}
