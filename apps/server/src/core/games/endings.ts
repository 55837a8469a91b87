import { isNoUndoWin } from '@spinneret/engine';
import { type Topic, traitsOf } from '@spinneret/protocol';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Prisma, Game as GameRow, Result } from '../../platform/database/generated/client.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Clock } from '../../platform/time.ts';
import { type Stored, type Write, storingActions } from './committer.ts';
import type { EndingHooks, GameNews } from './ports.ts';
import { durationOf } from './rows.ts';
import type { Terms } from './store.ts';

/** More than a contest has players, so that its games always expire together. */
const EXPIRY_BATCH = 100;

/** Whether a game's log is its player's own doing, and so can earn marks. */
export function isJudged(game: GameRow): boolean {
  const { witnessed, byPerson } = traitsOf(game);
  return witnessed && byPerson;
}

export function resultOf(game: GameRow): Result {
  const { id, status, score, deadline, lastActionAt, beganAt } = game;
  return {
    gameId: id,
    status,
    score,
    noUndoWin: isNoUndoWin(game),
    duration: durationOf(game),
    endedAt: (status === 'expired' ? deadline : lastActionAt) ?? beganAt,
    awaitsJudge: isJudged(game),
  };
}

/** Ends games. Endings on one deal take turns, which gives two wins in the same instant one order. */
export class Endings {
  /** A player's endings, and a deal's, wait here, and not for their lock with a connection each. */
  private readonly byPlayer = new Lanes(1);
  private readonly byDeal = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly news: GameNews,
    private readonly hooks: readonly EndingHooks[],
  ) {}

  /** Commits a game's last action together with its result. False if the head was not where the action expects it. */
  async commit(terms: Terms, write: Write): Promise<boolean> {
    const { id, dealId, playerId } = terms;
    const store = async (transaction: Transaction): Promise<GameRow[]> => {
      await lock(transaction, 'player', playerId);
      // If its player has been joined to another meanwhile, this is the wrong lock.
      if (!(await transaction.game.count({ where: { id, playerId } }))) return [];
      const [{ ids }] = await transaction.$queryRaw<[Stored]>(storingActions([write]));
      return ids ? transaction.game.findMany({ where: { id } }) : [];
    };
    const ended = await this.byPlayer.run(playerId, () => this.end(dealId, store));
    return ended.length > 0;
  }

  /** Expires the games, among those named, whose deadline has passed. */
  async expireOverdue(among: Prisma.GameWhereInput = {}): Promise<void> {
    const overdue = { status: 'playing', deadline: { lte: new Date(this.clock()) } } as const;
    for (;;) {
      const next = await this.database.game.findFirst({ where: { ...among, ...overdue }, select: { dealId: true } });
      if (!next) return;
      const expired = await this.end(next.dealId, async (transaction) => {
        const games = await transaction.game.findMany({
          where: { dealId: next.dealId, ...overdue },
          select: { id: true, playerId: true },
          orderBy: { playerId: 'asc' },
          take: EXPIRY_BATCH,
        });
        for (const { playerId } of games) await lock(transaction, 'player', playerId);
        const where = { id: { in: games.map(({ id }) => id) }, ...overdue };
        return transaction.game.updateManyAndReturn({ where, data: { status: 'expired' } });
      });
      for (const { id } of expired) this.news.expired(id);
    }
  }

  private async end(dealId: string, change: (transaction: Transaction) => Promise<GameRow[]>): Promise<GameRow[]> {
    const topics: Topic[] = [];
    const store = async (transaction: Transaction): Promise<GameRow[]> => {
      await lock(transaction, 'deal', dealId);
      const games = await change(transaction);
      if (games.length === 0) return games;
      await transaction.result.createMany({ data: games.map(resultOf) });
      for (const hooks of this.hooks) topics.push(...((await hooks.ended?.(transaction, games)) ?? []));
      return games;
    };
    const ended = await this.byDeal.run(dealId, () => this.database.$transaction(store));
    for (const topic of topics) this.news.changed(topic);
    return ended;
  }
}
