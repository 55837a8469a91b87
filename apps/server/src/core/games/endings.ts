import type { Topic } from '@spinneret/protocol';
import type { Lock, Queries } from '../../platform/database/direct.ts';
import { type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ActionWrite } from './committer.ts';
import type { GameHooks, GameNews, Judge } from './ports.ts';
import { storingResult } from './results.ts';
import { type GameJson, GAME_JSON, HEAD_COLUMNS, headValues, revive } from './rows.ts';
import type { GameSetup } from './store.ts';

/** Each game's player is locked, and Postgres has room for only some thousands of locks. */
const EXPIRY_BATCH = 250;
/** Judging a long game takes milliseconds. When more than this end together, the unranked are judged afterwards. */
const JUDGED_AT_ONCE = 8;

interface Parts extends Pick<Platform, 'database' | 'direct' | 'clock'> {
  news: GameNews;
  judge: Judge;
  hooks: readonly GameHooks[];
}

/** Ends games. Endings on one deal take turns, which gives two wins in the same instant one order. */
export class Endings {
  /** A player's endings, and a deal's, wait here, and not for their lock with a connection each. */
  private readonly byPlayer = new Lanes(1);
  private readonly byDeal = new Lanes(1);
  private readonly expiries = new Lanes(1);

  constructor(private readonly parts: Parts) {}

  /** Commits a game's last action together with its result. False if the head was not where the action expects it. */
  async commit({ dealId, playerId }: GameSetup, { id, head, action, time, keepsRank }: ActionWrite): Promise<boolean> {
    const at = new Date(time);
    // The game may have been merged over to another player, whose lock is not held.
    const statement = Prisma.sql`
      WITH ended AS (
        UPDATE games SET (${HEAD_COLUMNS}) = (${headValues(head)}), ranked = ranked AND ${keepsRank},
          first_action_at = coalesce(first_action_at, ${at}), last_action_at = ${at}
        WHERE id = ${id} AND (player_id, seq, status) IS NOT DISTINCT FROM (${playerId}, ${head.seq - 1}, 'playing')
        RETURNING *
      ), stored AS (
        INSERT INTO actions (game_id, seq, action, at) SELECT id, seq, ${action}, last_action_at FROM ended
      )
      SELECT ${GAME_JSON} AS row FROM ended AS games`;
    return (await this.byPlayer.run(playerId, () => this.end(dealId, [playerId], statement))).length > 0;
  }

  /** The deals that have a game in play past its deadline. */
  async overdueDeals(): Promise<string[]> {
    const where = { status: 'playing', deadline: { lte: new Date(this.parts.clock()) } } as const;
    return (await this.parts.database.game.groupBy({ by: 'dealId', where })).map(({ dealId }) => dealId);
  }

  /** Expires the games, among those named, whose deadline has passed. */
  async expireOverdue(among: Prisma.GameWhereInput): Promise<void> {
    const where = { ...among, status: 'playing', deadline: { lte: new Date(this.parts.clock()) } } as const;
    for (;;) {
      const next = await this.parts.database.game.findFirst({ where, select: { dealId: true } });
      if (!next) return;
      // At a race's deadline all its racers ask at once.
      await this.expiries.share(next.dealId, () => this.expireOn(next.dealId));
    }
  }

  private async expireOn(dealId: string): Promise<void> {
    const { direct, clock, news } = this.parts;
    const overdue = Prisma.sql`deal_id = ${dealId} AND status = 'playing' AND deadline <= ${new Date(clock())}`;
    for (;;) {
      const [{ playerIds }] = await direct.$queryRaw<[{ playerIds: string[] }]>`
        SELECT ARRAY(SELECT player_id FROM games WHERE ${overdue} ORDER BY player_id LIMIT ${EXPIRY_BATCH}) AS "playerIds"`;
      if (playerIds.length === 0) return;
      const statement = Prisma.sql`
        UPDATE games SET status = 'expired' WHERE ${overdue} AND player_id = ANY (${playerIds})
        RETURNING ${GAME_JSON} AS row`;
      for (const { id } of await this.end(dealId, playerIds, statement)) news.expired(id);
    }
  }

  /** The statement takes some of these players' games out of play. All that follows from that is committed with it. */
  private async end(dealId: string, playerIds: string[], statement: Prisma.Sql): Promise<GameRow[]> {
    const { direct, clock, judge, hooks, news } = this.parts;
    const [games, topics]: [GameRow[], Topic[]] = [[], []];
    const conclude = async (transaction: Queries): Promise<void> => {
      for (const { row } of await transaction.$queryRaw<{ row: GameJson }[]>(statement)) games.push(revive(row));
      const unjudged = games.length > JUDGED_AT_ONCE ? games.filter(({ ranked }) => !ranked) : [];
      if (unjudged.length > 0) {
        const ids = unjudged.map(({ id }) => id);
        await transaction.$executeRaw`
          WITH judging AS (${addingJobs('judge', ids, clock())}), packing AS (${addingJobs('pack', ids, clock())})
          ${storingResult(...unjudged)}`;
      }
      for (const game of games.filter((each) => !unjudged.includes(each))) {
        Object.assign(game, await judge(transaction, game));
        await transaction.$executeRaw`
          WITH marked AS (UPDATE games SET fast = ${game.fast}, copied = ${game.copied} WHERE id = ${game.id}),
            packing AS (${addingJobs('pack', [game.id], clock())})
          ${storingResult(game)}`;
      }
      for (const each of hooks) topics.push(...((await each.ended?.(transaction, games)) ?? []));
    };
    const locks: Lock[] = [['deal', dealId], ...playerIds.map((id): Lock => ['player', id])];
    await this.byDeal.run(dealId, () => direct.transaction(locks, conclude));
    for (const topic of topics) news.changed(topic);
    return games;
  }
}
