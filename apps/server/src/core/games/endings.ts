import type { Topic } from '@spinneret/protocol';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Lock, Queries } from '../../platform/database/direct.ts';
import type { Prisma, Game as GameRow } from '../../platform/database/generated/client.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ActionWrite } from './committer.ts';
import type { EndingHooks, GameNews, Judge } from './ports.ts';
import { storingResult } from './results.ts';
import { GAME_FIELDS, HEAD_COLUMNS, type Unrevived, headValues, revive } from './rows.ts';
import type { GameSetup } from './store.ts';

/** More than a contest has players, so that its games always expire together. */
const EXPIRY_BATCH = 100;

interface Parts extends Pick<Platform, 'database' | 'direct' | 'clock'> {
  news: GameNews;
  judge: Judge;
  hooks: readonly EndingHooks[];
}

interface Ended {
  games: GameRow[];
  topics: Topic[];
}

/** Gives no row if the head was elsewhere, or if the game's player has been merged with another, whose lock is not held. */
async function storeLastAction(
  transaction: Queries,
  { id, playerId }: GameSetup,
  write: ActionWrite,
): Promise<GameRow[]> {
  const { head, action, keepsRank } = write;
  const at = new Date(write.time);
  const ended = await transaction.$queryRaw<{ row: Unrevived<GameRow> }[]>`
    WITH ended AS (
      UPDATE games SET (${HEAD_COLUMNS}) = (${headValues(head)}), ranked = ranked AND ${keepsRank},
        first_action_at = coalesce(first_action_at, ${at}), last_action_at = ${at}
      WHERE id = ${id} AND (player_id, seq, status) IS NOT DISTINCT FROM (${playerId}, ${head.seq - 1}, 'playing')
      RETURNING *
    ), stored AS (
      INSERT INTO actions (game_id, seq, action, at) SELECT id, seq, ${action}, last_action_at FROM ended
    )
    SELECT json_build_object(${GAME_FIELDS}) AS row FROM ended AS games`;
  return ended.map(({ row }) => revive<GameRow>(row));
}

/** Ends games. Endings on one deal take turns, which gives two wins in the same instant one order. */
export class Endings {
  /** A player's endings, and a deal's, wait here, and not for their lock with a connection each. */
  private readonly byPlayer = new Lanes(1);
  private readonly byDeal = new Lanes(1);

  constructor(private readonly parts: Parts) {}

  /** Commits a game's last action together with its result. False if the head was not where the action expects it. */
  async commit(setup: GameSetup, write: ActionWrite): Promise<boolean> {
    const { dealId, playerId, contest } = setup;
    const locks: Lock[] = [
      ['deal', dealId],
      ['player', playerId],
    ];
    const end = (): Promise<Ended> =>
      contest
        ? this.endThroughPrisma(locks, (transaction) => storeLastAction(transaction, setup, write))
        : this.parts.direct.transaction(locks, async (transaction) =>
            this.conclude(transaction, await storeLastAction(transaction, setup, write)),
          );
    const ended = await this.byPlayer.run(playerId, () => this.inTurn(dealId, end));
    return ended.length > 0;
  }

  /** Expires the games, among those named, whose deadline has passed. */
  async expireOverdue(among: Prisma.GameWhereInput = {}): Promise<void> {
    const { database, clock, news } = this.parts;
    const overdue = { status: 'playing', deadline: { lte: new Date(clock()) } } as const;
    for (;;) {
      const next = await database.game.findFirst({ where: { ...among, ...overdue }, select: { dealId: true } });
      if (!next) return;
      const { dealId } = next;
      const expire = async (transaction: Transaction): Promise<GameRow[]> => {
        const games = await transaction.game.findMany({
          where: { dealId, ...overdue },
          select: { id: true, playerId: true },
          orderBy: { playerId: 'asc' },
          take: EXPIRY_BATCH,
        });
        for (const { playerId } of games) await lock(transaction, 'player', playerId);
        const where = { id: { in: games.map(({ id }) => id) }, ...overdue };
        return transaction.game.updateManyAndReturn({ where, data: { status: 'expired' } });
      };
      const expired = await this.inTurn(dealId, () => this.endThroughPrisma([['deal', dealId]], expire));
      for (const { id } of expired) news.expired(id);
    }
  }

  private async inTurn(dealId: string, end: () => Promise<Ended>): Promise<GameRow[]> {
    const { games, topics } = await this.byDeal.run(dealId, end);
    for (const topic of topics) this.parts.news.changed(topic);
    return games;
  }

  /** For games that may be a contest's. */
  private endThroughPrisma(locks: Lock[], change: (transaction: Transaction) => Promise<GameRow[]>): Promise<Ended> {
    return this.parts.database.$transaction(async (transaction) => {
      for (const name of locks) await lock(transaction, ...name);
      const { games, topics } = await this.conclude(transaction, await change(transaction));
      for (const hooks of this.parts.hooks) topics.push(...((await hooks.endedInContest?.(transaction, games)) ?? []));
      return { games, topics };
    });
  }

  private async conclude(transaction: Queries, ended: GameRow[]): Promise<Ended> {
    const [games, topics]: [GameRow[], Topic[]] = [[], []];
    for (const row of ended) {
      const game = { ...row, ...(await this.parts.judge(transaction, row)) };
      await transaction.$executeRaw`
        WITH marked AS (UPDATE games SET fast = ${game.fast}, copied = ${game.copied} WHERE id = ${game.id})
        ${storingResult(game)}`;
      games.push(game);
    }
    for (const hooks of this.parts.hooks) topics.push(...((await hooks.ended?.(transaction, games)) ?? []));
    return { games, topics };
  }
}
